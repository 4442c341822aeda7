"""Trains on a tiny invented language. KVISL_BIN names the `kvisl` program, built with the feature `onnx`."""

import itertools
import random
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from kvisl_train import loop
from kvisl_train.cli import evaluate, kvisl
from kvisl_train.export import check_against_torch
from kvisl_train.splitter import network_options, train
from kvisl_train.tagger import Tagger
from kvisl_train.words import Words


def run(*arguments):
    command = [sys.executable, "-m", "kvisl_train", "corpus", *arguments]
    return subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, encoding="utf-8", check=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("language")
    chance = random.Random(1)
    stems = [
        "".join(chance.choice(letters) for letters in ("bfkþ", "aóu", "lmr", "aiö")[:length]) for length in (3, 4) * 15
    ]
    stems = sorted(set(stems))
    rows = [
        f"{one}s{other}\t[{one}s {other}]\t{one}s{other}\t{one}//s+{other}"
        for one, other in itertools.permutations(stems, 2)
    ]
    chance.shuffle(rows)
    (folder / "test.tsv").write_text("\n".join(rows[:50]), encoding="utf-8")
    (folder / "train.tsv").write_text("\n".join(rows[50:] + [f"{stem}\t{stem}" for stem in stems]), encoding="utf-8")
    finished = run(folder / "train.tsv", "--language=xx", "--out", folder / "xx.kvisl", "--work", folder, "--epochs=6")
    assert finished.returncode == 0, finished.stderr
    return folder


def test_one_command_makes_a_model_that_has_learned(folder):
    figures = evaluate(folder / "test.tsv", "--model", folder / "xx.kvisl")
    assert figures["main split"] >= 96
    assert figures["headwords of parts"] >= 96


def test_tract_onnx_runs_the_export_as_the_kernels_do(folder):
    command = ["split", "--model", folder / "xx.kvisl", "--format=brackets", "--file", folder / "words.txt"]
    rows = (folder / "test.tsv").read_text(encoding="utf-8").splitlines()
    (folder / "words.txt").write_text("\n".join(row.split()[0] for row in rows), encoding="utf-8")
    assert kvisl(*command, "--network", folder / "xx.onnx") == kvisl(*command)


def test_a_held_out_word_stops_the_training(folder):
    files = [folder / "train.tsv", folder / "test.tsv", "--held-out", folder / "test.tsv"]
    finished = run(*files, "--language=xx", "--out", folder / "leak.kvisl", "--work", folder)
    assert finished.returncode == 1
    assert "refusing to train on" in finished.stderr
    assert not (folder / "leak.kvisl").exists()


def test_an_interrupted_run_resumes_to_the_same_network(folder, monkeypatch, capsys):
    arrays, options = folder / "xx" / "arrays.safetensors", network_options(["--epochs=3"])
    train(arrays, folder / "unbroken.onnx", options)
    progress_bar = loop.tqdm

    def interrupt(batches, desc, **settings):
        if desc.startswith("Epoch 3"):
            raise KeyboardInterrupt
        return progress_bar(batches, **settings)

    with monkeypatch.context() as patched:
        patched.setattr(loop, "tqdm", interrupt)
        with pytest.raises(KeyboardInterrupt):
            train(arrays, folder / "resumed.onnx", options)
    train(arrays, folder / "resumed.onnx", options)
    assert "Resuming after epoch 2" in capsys.readouterr().out
    assert (folder / "resumed.onnx").read_bytes() == (folder / "unbroken.onnx").read_bytes()


def test_an_export_that_differs_from_pytorch_is_refused(folder):
    copy = folder / "copy.onnx"
    copy.write_bytes((folder / "xx.onnx").read_bytes())
    words = Words(folder / "xx" / "arrays.safetensors")
    features = words.batch(torch.tensor([0])).features
    scores = Tagger.from_onnx(copy)(features)
    check_against_torch(copy, {"features": features}, scores)
    with pytest.raises(RuntimeError, match="differs"):
        check_against_torch(copy, {"features": features}, scores + 0.1)
    assert not copy.exists()


def test_mending_adds_only_the_rare_words_that_the_model_gets_wrong(folder, tmp_path):
    rows = (folder / "train.tsv").read_text(encoding="utf-8").splitlines()
    # The model takes this for the compound that it was.
    word = rows[0].split("\t")[0]
    rows[0] = f"{word}\t{word}"
    (tmp_path / "train.tsv").write_text("\n".join(rows), encoding="utf-8")
    (tmp_path / "counts.tsv").write_text("other\t1\n", encoding="utf-8")

    def size(*options):
        corpus = [tmp_path / "train.tsv", "--language=xx", "--frequencies", tmp_path / "counts.tsv"]
        kvisl("prepare", *corpus, *options, "--out", tmp_path)
        return (tmp_path / "vocabulary.bin").stat().st_size

    pruned = ["--min-frequency=1000"]
    assert size(*pruned) < size(*pruned, "--mend", folder / "xx.kvisl") < (size(*pruned) + size()) / 2
