"""Trains a splitter's network on the arrays that `kvisl prepare` wrote, and exports it as ONNX."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from .loop import Progress, Schedule, describe, fit, set_up
from .tagger import Shape, Tagger, choice_logits, choice_losses, paper_loss
from .words import Batch, Words

# The main split is what callers look at first, and a word has many inner choices.
INNER_WEIGHT = 0.35
# The screen shares the embeddings, and must not take them over.
SCREEN_WEIGHT = 0.3
MIN_CALIBRATION_CHOICES = 500


def network_options(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="trainer", formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--epochs", type=int, default=30, help="each draws about one form a lemma")
    parser.add_argument("--embedding", type=int, default=32, help="the width of the embeddings")
    parser.add_argument("--hidden", type=int, default=32, help="LSTM units a direction; a multiple of 16")
    parser.add_argument("--layers", type=int, default=1, help="only one layer can be packed")
    parser.add_argument("--dropout", type=float, default=0.1, help="the share of vocabulary features hidden")
    parser.add_argument("--learning-rate", type=float, default=0.01)
    parser.add_argument("--weight-decay", type=float, default=0.05)
    parser.add_argument("--batch", type=int, default=256, help="words a step")
    parser.add_argument("--patience", type=int, help="keep the rate constant, and stop after N epochs without a gain")
    parser.add_argument("--paper", action="store_true", help="the paper's network: letters only, and one sigmoid")
    parser.add_argument("--start-from", type=Path, metavar="ONNX", help="a network to train further; it sets the shape")
    parser.add_argument("--bfloat16", action="store_true", help="quicker for wide networks on recent processors")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    return parser.parse_args(arguments)


def accuracy(network: Tagger, validation: list[Batch]) -> dict[str, float]:
    verdicts = [
        (
            batch.is_right.gather(1, choice_logits(network(batch.features), batch).argmax(1, keepdim=True))[:, 0],
            batch.is_main,
        )
        for batch in validation
    ]
    if not verdicts:
        return {}
    is_right, is_main = (torch.cat(column) for column in zip(*verdicts, strict=True))
    return {"main": float(is_right[is_main].float().mean()), "inner": float(is_right[~is_main].float().mean())}


@torch.no_grad()
def calibrate(network: Tagger, validation: list[Batch]) -> None:
    """Scales each output by the temperature that suits the validation words best."""
    if sum(int(batch.is_main.sum()) for batch in validation) < MIN_CALIBRATION_CHOICES:
        return
    scales = torch.linspace(0.5, 1.3, 17)
    losses = torch.zeros(2, len(scales))
    for batch in validation:
        logits = choice_logits(network(batch.features), batch)
        by_scale = torch.stack([choice_losses(logits * scale, batch) for scale in scales], 1)
        losses.index_add_(0, (~batch.is_main).long(), by_scale)
    best = scales[losses.argmin(1)]
    network.output.weight.mul_(best[:, None])
    network.output.bias.mul_(best)


def train(arrays: Path, out: Path, options: argparse.Namespace) -> Progress:
    set_up(options)
    words = Words(arrays)
    validation = [words.batch(indices) for indices in words.validation()]
    shape = Shape(options.embedding, options.hidden, options.layers, options.dropout, options.paper)
    network = (
        Tagger.from_onnx(options.start_from, shape.dropout)
        if options.start_from
        else Tagger(words.feature_count, shape)
    )

    def loss_of(indices: Tensor) -> Tensor:
        batch = words.batch(indices)
        with torch.autocast("cpu", enabled=options.bfloat16):
            vectors = network.embed(batch.features)
            scores = network.read(vectors).float()
        if options.paper:
            return paper_loss(scores, batch) / float(options.batch)
        losses = choice_losses(choice_logits(scores, batch), batch)
        losses += SCREEN_WEIGHT * choice_losses(choice_logits(network.glance(vectors), batch), batch)
        return (losses * torch.where(batch.is_main, 1.0, INNER_WEIGHT)).sum() / float(options.batch)

    def validate() -> dict[str, float]:
        with torch.autocast("cpu", enabled=options.bfloat16):
            return accuracy(network, validation)

    progress = fit(network, Schedule.of(options, arrays, out), lambda: words.draw(options.batch), loss_of, validate)
    if not options.paper:
        calibrate(network, validation)
    network.save_onnx(out, words.batch(max(words.draw(64), key=len)).features)
    with torch.no_grad():
        print(f"Wrote {out}; {describe(accuracy(network, validation))}", flush=True)
    return progress
