"""Runs the recipes in the languages' manifests: from data files to a model in its folder."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from . import parser, splitter
from .cli import Argument, kvisl
from .data import Data
from .files import written_whole
from .loop import Progress
from .manifests import MODELS, Manifest
from .ranking import add_ranker

# The options that each list under a manifest's [letters] becomes.
LETTER_OPTIONS = {"splitter": {"aliases": "--alias", "digraphs": "--digraph"}, "speller": {"plain": "--plain"}}


def each(option: str, values: Sequence[Argument]) -> list[Argument]:
    return [argument for value in values for argument in (option, value)]


def publish(source: Path, target: Path) -> None:
    with written_whole(target) as partial:
        shutil.copyfile(source, partial)


@dataclass(frozen=True)
class SplitterRecipe:
    corpus: list[Argument]
    # Options of `kvisl prepare`, and of the trainer.
    preparation: list[Argument]
    network: list[Argument]
    # Options of `kvisl headwords`, and of the ranker's trainer. Without the first, headwords go by their prior alone.
    headwords: Sequence[Argument] = ()
    ranker: Sequence[Argument] = ()

    def changed(self, *preparation: Argument, network: Sequence[Argument] = ()) -> "SplitterRecipe":
        return replace(self, preparation=[*self.preparation, *preparation], network=[*self.network, *network])

    def adapted(self, model: Path, network: Path) -> "SplitterRecipe":
        """Starts from another language's letters and network."""
        return self.changed("--base", model, network=["--start-from", network, "--learning-rate", "0.004"])

    def train(self, work: Path) -> Progress:
        """Leaves vocabulary.bin and network.onnx in `work`."""
        options = splitter.network_options(list(map(str, self.network)))
        kvisl("prepare", *self.corpus, *self.preparation, "--out", work)
        return splitter.train(work / "arrays.safetensors", work / "network.onnx", options)

    def build(self, work: Path) -> Progress:
        """Leaves model.kvisl and network.onnx in `work`."""
        progress = self.train(work)
        model = work / "model.kvisl"
        packing: list[Argument] = ["pack", work / "vocabulary.bin", work / "network.onnx", "--out", model]
        kvisl(*packing)
        if self.headwords:
            packing += ["--ranker", add_ranker(work, self.headwords, self.ranker)]
        if "--mend-frequency" in self.preparation:
            kvisl("prepare", *self.corpus, *self.preparation, "--mend", model, "--out", work)
            kvisl(*packing)
        return progress


@dataclass(frozen=True)
class Language:
    tag: str
    manifest: Manifest
    data: Data
    work: Path

    def arguments(self, text: str) -> list[Argument]:
        """Splits a manifest's string at white space, and finds or makes the files that it names."""

        def resolve(word: str) -> Argument:
            match word.partition("/"):
                case "$DATA", _, name:
                    return self.data.path(name)
                case "$MODELS", _, name:
                    return MODELS / name
                case "$TREES", _, name:
                    return self.trees / name
            return word

        return [resolve(word) for word in text.split()]

    def step(self, kind: str, name: str, *, required: bool = False) -> list[Argument]:
        recipe = self.manifest.get(kind, {}).get("recipe", {})
        if required and name not in recipe:
            raise SystemExit(f"models/{self.tag}/language.toml has no `{name}` under [{kind}.recipe]")
        return self.arguments(recipe.get(name, ""))

    def options(self, kind: str) -> list[Argument]:
        letters, options = self.manifest.get("letters", {}), LETTER_OPTIONS.get(kind, {}).items()
        rules = [argument for name, option in options for argument in each(option, letters.get(name, []))]
        return ["--language", self.tag, *rules]

    @cached_property
    def trees(self) -> Path:
        """The folder that the recipe's `label` writes, or else its `import`."""
        folder = self.work / f"{self.tag}-trees"
        command = "label" if "label" in self.manifest["splitter"]["recipe"] else "import"
        kvisl(command, *self.step("splitter", command, required=True), "--out", folder)
        return folder

    def splitter_recipe(self, *, shipped: bool) -> SplitterRecipe:
        corpus = self.step("splitter", "trees", required=True)
        preparation = self.options("splitter") + self.step("splitter", "prepare")
        if shipped:
            corpus += self.step("splitter", "shipped_trees")
        else:
            preparation += each("--held-out", self.step("splitter", "held_out"))
        recipe = SplitterRecipe(
            corpus, preparation, [], self.step("splitter", "headwords"), self.step("splitter", "rank")
        )
        if base := self.step("splitter", "adapt"):
            recipe = recipe.adapted(*map(Path, base))
        return recipe.changed(network=self.step("splitter", "train"))

    def build_splitter(self, out: Path, options: Sequence[str], *, shipped: bool) -> None:
        model, network = ("splitter", "network") if shipped else ("measured", "measured")
        work = self.work / f"{self.tag}-{model}"
        self.splitter_recipe(shipped=shipped).changed(network=options).build(work)
        install(work, out / f"{model}.kvisl", out / f"{network}.onnx")

    def build_speller(self, out: Path, options: Sequence[str]) -> None:
        work = self.work / f"{self.tag}-speller"
        kvisl("spelling", "count", *self.step("speller", "count", required=True), "--out", work / "words.tsv")
        training = [*self.options("speller"), *self.step("speller", "train"), *options]
        kvisl("spelling", "train", work / "words.tsv", *training, "--out", work / "model.kvisl")
        install(work, out / "spelling.kvisl")

    def build_parser(self, out: Path, options: Sequence[str]) -> None:
        work = self.work / f"{self.tag}-parser"
        training = [work / "arrays.safetensors", work / "network.onnx", *self.step("parser", "train"), *options]
        settings = parser.network_options(list(map(str, training)))
        preparation = self.step("parser", "prepare", required=True) + self.options("parser")
        kvisl("treebank", "prepare", *preparation, "--out", work)
        parser.train(settings)
        kvisl("treebank", "pack", work / "vocabulary.bin", work / "network.onnx", "--out", work / "model.kvisl")
        install(work, out / "parser.kvisl", out / "parser.onnx")


def install(work: Path, model: Path, network: Path | None = None) -> None:
    """Copies a finished model to its place, with the fingerprint of the code that trained it."""
    (work / "fingerprint").write_text(kvisl("fingerprint", work / "model.kvisl"), encoding="utf-8", newline="\n")
    publish(work / "fingerprint", model.with_suffix(".fingerprint"))
    if network:
        publish(work / "network.onnx", network)
    publish(work / "model.kvisl", model)
    print(f"Wrote {model}", flush=True)
