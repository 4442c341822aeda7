"""Gives a packed splitter its ranker of headwords."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from . import headwords
from .candidates import Examples
from .cli import Argument, kvisl

# In the second round, each word's neighbours are read by the first round's ranker, as they will be in use.
ROUNDS = 2
# Trained apart, since their large weights would crowd out the traits of headwords.
CASE_TRAITS = 3000


def add_cases(work: Path, model: Path, examples: Sequence[Argument], weights: Path) -> None:
    """Adds the traits of cases to `weights`, in the places that are free."""
    arrays, out = work / "cases.safetensors", work / "case-weights.safetensors"
    kvisl("headwords", model, *examples, "--cases", "--out", arrays)
    options = headwords.ranker_options([str(arrays), str(out), f"--traits={CASE_TRAITS}"])
    cases = Examples(arrays, options.batch)
    if len(cases) == 0:
        return
    options.epochs = cases.epochs(least=3)
    headwords.train(options)
    old, new = load_file(weights), load_file(out)
    is_free = ~torch.isin(new["places"], old["places"])
    joined = {name: torch.cat([old[name], new[name][is_free]]) for name in old}
    save_file({name: column[joined["places"].argsort()] for name, column in joined.items()}, weights)


def add_ranker(work: Path, examples: Sequence[Argument], training: Sequence[Argument]) -> Path:
    """Rewrites model.kvisl in `work`, and returns the file of the ranker's weights.

    `examples` go to `kvisl headwords`, and `training` to the trainer.
    """
    model, network, unseen = work / "model.kvisl", work / "network.onnx", work / "unseen.kvisl"
    arrays, weights = work / "headwords.safetensors", work / "ranker.safetensors"
    options = headwords.ranker_options(list(map(str, [arrays, weights, *training])))
    kvisl("pack", work / "unseen.bin", network, "--out", unseen)
    for _ in range(ROUNDS):
        kvisl("headwords", model, *examples, "--unseen", work / "unseen.tsv", unseen, "--out", arrays)
        headwords.train(options)
        kvisl("pack", model, network, "--ranker", weights, "--out", model)
    add_cases(work, model, examples, weights)
    kvisl("pack", model, network, "--ranker", weights, "--out", model)
    return weights
