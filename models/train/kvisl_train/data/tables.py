"""Reads and writes data files: UTF-8, gzipped if the name ends in .gz, and written whole."""

import gzip
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

from ..files import written_whole

type Row = tuple[str, ...]


def read_lines(path: Path) -> Iterator[str]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        yield from (line.removesuffix("\n") for line in file)


def read_rows(path: Path) -> Iterator[Row]:
    return (tuple(line.split("\t")) for line in read_lines(path))


def write_lines(path: Path, lines: Iterable[str]) -> None:
    with _created(path) as file:
        file.writelines(f"{line}\n".encode() for line in lines)


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    write_lines(path, map("\t".join, rows))


def write_sentences(path: Path, sentences: Iterable[Iterable[Row]]) -> None:
    """An empty line follows each."""
    write_rows(path, (row for sentence in sentences for row in (*sentence, ())))


def write_json(path: Path, value: object) -> None:
    with _created(path) as file:
        file.write(json.dumps(value, ensure_ascii=False).encode())


def copy_file(source: Path, path: Path) -> None:
    with _created(path) as file:
        file.write(source.read_bytes())


@contextmanager
def _created(path: Path) -> Iterator[BufferedIOBase]:
    with written_whole(path) as partial, partial.open("wb") as file:
        if path.suffix == ".gz":
            # With no name or time in its header, the same rows give the same bytes.
            with gzip.GzipFile(filename="", mode="wb", fileobj=file, compresslevel=6, mtime=0) as compressed:
                yield compressed
        else:
            yield file
