"""Reduces the input table of a Hugging Face model to word vectors, for `kvisl treebank prepare --vectors`."""

import argparse
import gzip
from collections import Counter
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer
from torch import Tensor

from .files import written_whole


def most_frequent(path: Path, count: int) -> list[str]:
    counts: Counter[str] = Counter()
    with gzip.open(path, "rt", encoding="utf-8") as rows:
        for row in rows:
            word, occurrences = row.split("\t")
            if word.isalpha():
                counts[word.lower()] += int(occurrences)
    return [word for word, _ in counts.most_common(count)]


def reduce(vectors: Tensor, width: int) -> Tensor:
    """The first principal components, scaled to a deviation of 1 over all."""
    centred = vectors - vectors.mean(0)
    reduced: Tensor = centred @ torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -width:]
    return reduced / reduced.std()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("model", help="such as distilbert/distilbert-base-uncased")
    parser.add_argument("out", type=Path)
    parser.add_argument("--frequencies", type=Path, help="a .tsv.gz of words and counts, else the model's own words")
    parser.add_argument("--words", type=int, default=25_000)
    parser.add_argument("--width", type=int, default=192)
    options = parser.parse_args()
    tokenizer = Tokenizer.from_file(hf_hub_download(options.model, "tokenizer.json")).compile()
    with safe_open(hf_hub_download(options.model, "model.safetensors"), "pt") as tensors:
        names = tensors.keys()
        table = tensors.get_tensor(next(name for name in names if name.endswith("word_embeddings.weight")))
    if options.frequencies:
        words = most_frequent(options.frequencies, options.words)
    else:
        own = tokenizer.get_vocab()
        words = [word for word in sorted(own, key=own.get) if word.isascii() and word.isalpha()][: options.words]
    pieces = tokenizer.encode_batch(words, add_special_tokens=False)
    vectors = reduce(torch.stack([table[word.ids].mean(0) for word in pieces]), options.width)
    with written_whole(options.out) as partial, partial.open("w", encoding="utf-8") as file:
        for word, vector in zip(words, vectors.tolist(), strict=True):
            print(word, *(f"{number:.2f}" for number in vector), file=file)


if __name__ == "__main__":
    main()
