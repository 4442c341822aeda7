"""Fixtures that several test files use."""

from pathlib import Path

import pytest

from kvisl_train.data import Data
from kvisl_train.data.sources import Source
from kvisl_train.data.tables import read_lines


@pytest.fixture
def convert(tmp_path, monkeypatch):
    """Makes a data file from samples of sources, which must lie within the pinned paths, and gives its lines."""

    def convert(name, samples):
        def obtain(source, *_):
            folder = tmp_path / "samples" / source.name
            for path, content in samples[source.name].items():
                assert any(Path(path).is_relative_to(pinned) for pinned in source.paths)
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
            return folder

        monkeypatch.setattr(Source, "obtain", obtain)
        return list(read_lines(Data(None, tmp_path / "work", None).path(name)))

    return convert
