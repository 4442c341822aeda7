"""From a corpus to a model file, in one command. Options that are not listed here go to the trainer."""

import argparse
from pathlib import Path

from .cli import ROOT, Argument
from .recipes import BUILT_IN, Recipe


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m kvisl_train", description=__doc__, allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", required=True)
    for language in BUILT_IN:
        built_in = commands.add_parser(language, help=f"rebuild models/{language}", allow_abbrev=False)
        built_in.add_argument("--data", type=Path, required=True, help="the folder of public data")
        built_in.add_argument("--shipped", action="store_true", help="also train on the dev and test words")
        built_in.add_argument("--out", type=Path, default=ROOT / "models" / language, help="the folder to write to")
    own = commands.add_parser("corpus", help="train on trees of your own", allow_abbrev=False)
    own.add_argument("corpus", type=Path, nargs="+")
    own.add_argument("--language", required=True, help="a tag such as fo")
    own.add_argument("--out", type=Path, required=True, help="the model file to write; its ONNX file goes beside it")
    own.add_argument("--adapt", type=Path, nargs=2, metavar=("MODEL", "ONNX"), help="start from another language")
    own.add_argument("--held-out", type=Path, help="refuse to train on any word of this corpus")
    own.add_argument("--frequencies", type=Path, help="words and their counts in running text")
    own.add_argument("--encoding", help="the encoding of files that are not UTF-8")
    for command in commands.choices.values():
        command.add_argument("--work", type=Path, default=ROOT / "build" / "train", help="for arrays and checkpoints")
    options, network = parser.parse_known_args()

    if options.command == "corpus":
        preparation: list[Argument] = ["--language", options.language]
        for name in ("held_out", "frequencies", "encoding"):
            if value := getattr(options, name):
                preparation += [f"--{name.replace('_', '-')}", value]
        if options.adapt:
            preparation += ["--base", options.adapt[0]]
            network = ["--start-from", str(options.adapt[1]), "--learning-rate", "0.004", *network]
        recipe = Recipe(options.corpus, preparation, network)
        recipe.build(options.work / options.out.stem, options.out, options.out.with_suffix(".onnx"))
    else:
        model, onnx = ("splitter", "network") if options.shipped else ("measured", "measured")
        work = options.work / f"{options.command}-{model}"
        recipe = BUILT_IN[options.command](options.data, work, options.shipped).changed(network=network)
        recipe.build(work, options.out / f"{model}.kvisl", options.out / f"{onnx}.onnx")


if __name__ == "__main__":
    main()
