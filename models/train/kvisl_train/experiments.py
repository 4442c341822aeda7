"""The experiments of the Kvistur 2.0 paper. Each prints one table of docs/figures.md."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import replace
from itertools import chain
from pathlib import Path

from .cli import ROOT, Argument, evaluate
from .recipes import BUILT_IN, Recipe, held_out, icelandic
from .splitter import network_options, train

type Table = Iterator[list[str]]

MEASURED = ROOT / "models" / "is" / "measured"
COLUMNS = ["main split", "base words", "compounds (recall)", "F-score", "whole tree"]
# Small corpora get more epochs, so that every point of a curve has enough steps.
CURVE_EXAMPLES, CURVE_MIN_EPOCHS, CURVE_MAX_EPOCHS = 300_000, 4, 30


def percentages(figures: dict[str, float]) -> list[str]:
    return [f"{figures[column]:.2f}" for column in COLUMNS]


def kvistur(data: Path, _: Path) -> Table:
    yield ["Splitter", *COLUMNS]
    folder = data / "is"
    yield [
        "Kvistur 1.0",
        *percentages(evaluate(folder / "test.tsv.gz", "--kvistur", "--train", folder / "train.tsv.gz")),
    ]


def paper(data: Path, work: Path) -> Table:
    yield ["Splitter", *COLUMNS, "Training"]
    test = data / "is" / "test.tsv.gz"
    model = MEASURED.with_suffix(".kvisl")
    replace(icelandic(data, work, False), preparation=["--language", "is", "--base", model, *held_out(test)]).prepare(
        work
    )
    shape = [
        "--paper",
        "--embedding",
        "128",
        "--hidden",
        "128",
        "--learning-rate",
        "0.001",
        "--batch",
        "64",
        "--bfloat16",
    ]
    for layers, name in ((1, "one-layer"), (2, "two-layer")):
        network = ROOT / "models" / "paper" / f"{name}.onnx"
        seconds = train(
            work / "arrays.safetensors", network, network_options([*shape, f"--layers={layers}", "--epochs=5"])
        )
        yield [
            f"The paper's, {name}",
            *percentages(evaluate(test, "--model", model, "--network", network)),
            f"{seconds:.0f} s",
        ]


def curve(data: Path, work: Path) -> Table:
    yield ["Language", "Most frequent words", "Main split", "Epochs", "Training"]
    for language, test in (("is", "test.tsv.gz"), ("de", "test.tsv")):
        recipe = BUILT_IN[language](data, work, False)
        with recipe.corpus[0].open("rb") as rows:
            available = sum(1 for _ in rows)
        for words in (2000 << step for step in range((available // 2000).bit_length())):
            epochs = min(max(CURVE_EXAMPLES // words, CURVE_MIN_EPOCHS), CURVE_MAX_EPOCHS)
            point = recipe.changed("--most-frequent", str(words), network=["--epochs", str(epochs)])
            seconds = point.build(work, work / "curve.kvisl", work / "curve.onnx")
            accuracy = evaluate(data / language / test, "--model", work / "curve.kvisl")["main split"]
            yield [language, f"{words:,}", f"{accuracy:.2f}", str(epochs), f"{seconds:.0f} s"]


def faroese(data: Path, work: Path) -> Table:
    yield ["Model", "Main split", "Training"]
    test, base = data / "fo" / "test.tsv", MEASURED.with_suffix(".kvisl")
    yield ["Icelandic, unchanged", f"{evaluate(test, '--model', base)['main split']:.2f}", "none"]
    preparation: list[Argument] = ["--language", "fo", "--base", base, *held_out(test)]
    network = ["--start-from", str(MEASURED.with_suffix(".onnx")), "--learning-rate", "0.004"]
    seconds = Recipe([data / "fo" / "dev.tsv"], preparation, network).build(work, work / "fo.kvisl", work / "fo.onnx")
    yield [
        "Adapted on the dev set",
        f"{evaluate(test, '--model', work / 'fo.kvisl')['main split']:.2f}",
        f"{seconds:.0f} s",
    ]


def main() -> None:
    experiments = {experiment.__name__: experiment for experiment in (kvistur, paper, curve, faroese)}
    parser = argparse.ArgumentParser(prog="python -m kvisl_train.experiments", description=__doc__)
    parser.add_argument("experiment", choices=experiments)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data")
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "train", help="for arrays and checkpoints")
    options = parser.parse_args()
    rows = experiments[options.experiment](options.data, options.work / options.experiment)
    heading = next(rows)
    table = sys.stdout
    # Rows are printed as they come, and the trainer's reports go to standard error.
    with redirect_stdout(sys.stderr):
        for row in chain([heading, ["---"] * len(heading)], rows):
            print(f"| {' | '.join(row)} |", file=table, flush=True)


if __name__ == "__main__":
    main()
