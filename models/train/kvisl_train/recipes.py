"""How each built-in model is made from the public data."""

from dataclasses import dataclass, replace
from pathlib import Path

from .cli import Argument, kvisl
from .splitter import network_options, train


@dataclass(frozen=True)
class Recipe:
    corpus: list[Path]
    # Options of `kvisl prepare`, and of the trainer.
    preparation: list[Argument]
    network: list[str]

    def changed(self, *preparation: Argument, network: list[str] | None = None) -> "Recipe":
        return replace(self, preparation=[*self.preparation, *preparation], network=self.network + (network or []))

    def prepare(self, work: Path) -> None:
        kvisl("prepare", *self.corpus, *self.preparation, "--out", work)

    def build(self, work: Path, model: Path, network: Path) -> float:
        """Returns the seconds of CPU that gradient descent took."""
        options = network_options(self.network)
        self.prepare(work)
        seconds = train(work / "arrays.safetensors", work / "network.onnx", options)
        kvisl("pack", work / "vocabulary.bin", work / "network.onnx", "--out", model)
        network.parent.mkdir(parents=True, exist_ok=True)
        network.write_bytes((work / "network.onnx").read_bytes())
        return seconds


def held_out(*files: Path) -> list[Argument]:
    return [argument for file in files for argument in ("--held-out", file)]


def icelandic(data: Path, work: Path, shipped: bool) -> Recipe:
    folder = data / "is"
    dev, test = folder / "dev.tsv.gz", folder / "test.tsv.gz"
    lists: list[Argument] = ["--suffixes", folder / "suffixes.txt", "--affixes", folder / "affixes.txt"]
    kvisl("import", "loka-ord", folder / "loka-ord.jsonl.gz", *lists, "--dev", dev, "--test", test, "--out", work)
    vocabulary: list[Argument] = ["--frequencies", folder / "frequencies.tsv.gz", "--min-frequency", "5"]
    options: list[Argument] = ["--language", "is", *vocabulary, "--alias", "ø=ö", "--base-word-weight", "5"]
    return Recipe(
        [work / f"{part}.tsv" for part in (("train", "dev", "test") if shipped else ("train",))],
        options if shipped else options + held_out(dev, test),
        ["--epochs", "36"],
    )


def german(data: Path, work: Path, shipped: bool) -> Recipe:
    """The gold files may only be scored on, so even the shipped build has machine-made labels for their words."""
    folder = data / "de"
    dev, test = folder / "dev.tsv", folder / "test.tsv"
    kvisl("import", "german", folder, "--hold-out", dev, "--hold-out", test, "--out", work)
    vocabulary: list[Argument] = ["--frequencies", folder / "frequencies.tsv.gz", "--zipf", "--min-frequency", "150"]
    options: list[Argument] = ["--language", "de", *vocabulary, "--digraph=ae=ä", "--digraph=oe=ö", "--digraph=ue=ü"]
    options += ["--joined-share", "0.15"]
    return Recipe(
        [work / f"{part}.tsv" for part in (("train", "held-out") if shipped else ("train",))],
        options if shipped else options + held_out(dev, test),
        ["--epochs", "24"],
    )


BUILT_IN = {"is": icelandic, "de": german}
