"""Trains a parser on a tiny invented language. KVISL_BIN names the `kvisl` program, built with the feature `onnx`."""

import random
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from torch import nn

from kvisl_train.cli import kvisl
from kvisl_train.scorer import run_layer


def sentence(chance):
    """Word order is free, so only the endings of the invented words tell subject from object."""
    words = [("ur", "nsubj"), ("inn", "obj"), ("aði", "root")] + [("lega", "advmod")] * chance.randrange(3)
    chance.shuffle(words)
    root = 1 + words.index(("aði", "root"))
    rows = ""
    for number, (ending, relation) in enumerate(words, 1):
        stem, head = "".join(chance.choices("bfkþóm", k=4)), 0 if number == root else root
        rows += f"{number}\t{stem}{ending}\t_\t_\t_\t_\t{head}\t{relation}\t_\t_\n"
    return rows + "\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, chance = tmp_path_factory.mktemp("language"), random.Random(1)
    for name, count in (("train", 400), ("test", 50)):
        (folder / f"{name}.conllu").write_text("".join(sentence(chance) for _ in range(count)), encoding="utf-8")
    (folder / "words.vec").write_text("2 3\nbbbbur 1 0 0.5\nkkkkinn 0 1 -0.5\n", encoding="utf-8")
    sources = [folder / "train.conllu", "--validation", folder / "test.conllu", "--vectors", folder / "words.vec"]
    kvisl("treebank", "prepare", *sources, "--language=xx", "--out", folder)
    shape = ["--embedding=8", "--letter-hidden=16", "--hidden=32", "--layers=1", "--mlp=64"]
    files = [folder / "arrays.safetensors", folder / "xx.onnx"]
    command = [sys.executable, "-m", "kvisl_train.parser", *files, *shape, "--epochs=14", "--batch=128"]
    subprocess.run([*command, "--learning-rate=0.02"], cwd=Path(__file__).parents[1], check=True)
    kvisl("treebank", "pack", folder / "vocabulary.bin", folder / "xx.onnx", "--out", folder / "xx.kvisl")
    return folder


def test_the_packed_model_parses_words_that_it_never_saw(folder):
    table = kvisl("treebank", "score", folder / "test.conllu", "--model", folder / "xx.kvisl")
    raw = next(row for row in table.splitlines() if row.startswith("| raw"))
    assert float(raw.split("|")[3].split()[0]) >= 90


def test_tract_onnx_runs_the_export_as_the_kernels_do(folder):
    command = ["parse", "--model", folder / "xx.kvisl", "--from=conllu", "--file", folder / "test.conllu"]
    assert kvisl(*command, "--network", folder / "xx.onnx") == kvisl(*command)


def test_padding_never_reaches_a_state():
    torch.manual_seed(1)
    lstm, inputs, lengths = nn.LSTM(3, 4, bidirectional=True), torch.randn(6, 3, 3), torch.tensor([6, 1, 4])
    states = run_layer(lstm, 0, inputs, lengths)
    for index, length in enumerate(lengths):
        torch.testing.assert_close(states[:length, index], lstm(inputs[:length, index])[0])
