"""The peer of benches/parser.js: trains UDPipe 1 with its default architecture, or times its tagger and parser."""

import argparse
import gzip
import time
from pathlib import Path

from ufal import udpipe


def read(path: Path) -> udpipe.Sentences:
    reader, sentences = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences()
    reader.setText(gzip.decompress(path.read_bytes()).decode())
    while reader.nextSentence(sentence := udpipe.Sentence()):
        sentences.append(sentence)
    return sentences


def train(treebank: Path, model: Path, iterations: int) -> None:
    error, options = udpipe.ProcessingError(), f"iterations={iterations}"
    trained = udpipe.Trainer.train(
        "morphodita_parsito", read(treebank), udpipe.Sentences(), "none", options, options, error
    )
    if error.occurred():
        raise SystemExit(error.message)
    model.write_bytes(trained)


def measure(treebank: Path, path: Path) -> None:
    """Prints the seconds of processor time for tagging, and for parsing, which needs the tags."""
    model, sentences = udpipe.Model.load(str(path)), list(read(treebank))
    if model is None:
        raise SystemExit(f"{path} is not a UDPipe model")
    for stage in (model.tag, model.parse):
        started = time.process_time()
        if not all(stage(sentence, model.DEFAULT) for sentence in sentences):
            raise SystemExit(f"{path} lacks a tagger or a parser")
        print(time.process_time() - started, end=" ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["train", "time"])
    parser.add_argument("treebank", type=Path, help="gzipped CoNLL-U")
    parser.add_argument("model", type=Path)
    parser.add_argument("--iterations", type=int, default=1, help="one is enough to time the model, not to score it")
    options = parser.parse_args()
    if options.action == "train":
        train(options.treebank, options.model, options.iterations)
    else:
        measure(options.treebank, options.model)


if __name__ == "__main__":
    main()
