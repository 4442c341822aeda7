"""The splitter's network, and the paper's."""

from dataclasses import dataclass
from pathlib import Path

import torch
from onnx import TensorProto, helper
from torch import Tensor, nn
from torch.nn import functional

from .export import Graph, check_against_torch, directions, read_weights, round_in_place, torch_gates
from .loop import IMPOSSIBLE
from .words import Batch

EMBEDDING_LEVELS = 31
# The screen sees a position and one on each side.
SCREEN_WINDOW = 3


@dataclass(frozen=True)
class Shape:
    embedding: int
    hidden: int
    layers: int
    dropout: float
    # The paper's network: it sees only the letters, and marks only the main split.
    paper: bool = False


class Tagger(nn.Module):
    def __init__(self, feature_count: int, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.embeddings = nn.EmbeddingBag(feature_count, shape.embedding, mode="sum", padding_idx=0)
        with torch.no_grad():
            self.embeddings.weight *= 1 if shape.paper else 0.05
        self.lstm = nn.LSTM(shape.embedding, shape.hidden, shape.layers, bidirectional=True)
        self.output = nn.Linear(2 * shape.hidden, 1 if shape.paper else 2)
        self.screen = nn.Linear(SCREEN_WINDOW * shape.embedding, 2)

    def forward(self, features: Tensor) -> Tensor:
        """From letters, words, slots to letters, words, scores."""
        return self.read(self.embed(features))

    def read(self, vectors: Tensor) -> Tensor:
        scores: Tensor = self.output(self.lstm(vectors)[0])
        return scores

    def glance(self, vectors: Tensor) -> Tensor:
        """The screen's scores."""
        weights = self.screen.weight.view(2, SCREEN_WINDOW, -1).transpose(0, 1).flatten(0, 1)
        shares = functional.pad(vectors.relu() @ weights.T, (0, 0, 0, 0, SCREEN_WINDOW // 2, SCREEN_WINDOW // 2))
        by_place = [share[place : place + len(vectors)] for place, share in enumerate(shares.chunk(SCREEN_WINDOW, 2))]
        return sum(by_place, self.screen.bias)

    def embed(self, features: Tensor) -> Tensor:
        if self.shape.paper:
            features = features[..., :1]
        elif self.training and self.shape.dropout:
            kept = torch.rand(features.shape) >= self.shape.dropout
            kept[..., 0] = True
            features = features * kept
        present = features.flatten(0, 1) != 0
        counts = present.sum(1)
        summed: Tensor = self.embeddings(features.flatten(0, 1)[present], counts.cumsum(0) - counts)
        return summed.view(*features.shape[:2], -1)

    @classmethod
    def from_onnx(cls, path: Path, dropout: float = 0) -> "Tagger":
        weights = read_weights(path)
        feature_count, embedding = weights["embeddings"].shape
        layers = sum(name.endswith(".recurrent") for name in weights)
        tagger = cls(feature_count, Shape(embedding, weights["lstm0.recurrent"].shape[2], layers, dropout))
        tagger.load(weights)
        return tagger.eval()

    def load(self, weights: dict[str, Tensor]) -> None:
        with torch.no_grad():
            self.embeddings.weight.copy_(weights["embeddings"])
            self.output.load_state_dict({"weight": weights["output.weight"], "bias": weights["output.bias"]})
            if "screen.weight" in weights:
                self.screen.load_state_dict({"weight": weights["screen.weight"], "bias": weights["screen.bias"]})
            for layer in range(self.shape.layers):
                for role, kind in (("input", "weight_ih"), ("recurrent", "weight_hh"), ("bias", "bias_ih")):
                    for tensor, saved in zip(
                        directions(self.lstm, kind, layer), weights[f"lstm{layer}.{role}"], strict=True
                    ):
                        tensor.copy_(torch_gates(saved))
                for tensor in directions(self.lstm, "bias_hh", layer):
                    tensor.zero_()

    def save_onnx(self, path: Path, sample: Tensor) -> None:
        graph = Graph()
        features = "features"
        if self.shape.paper:
            features = graph.node("Slice", features, graph.integers(0), graph.integers(1), graph.integers(2))
        table = graph.parameter("embeddings", self.embeddings.weight, EMBEDDING_LEVELS)
        summed = graph.node("ReduceSum", graph.node("Gather", table, features), graph.integers(2), keepdims=0)
        graph.linear("output", self.output, graph.lstm("lstm", self.lstm, summed), output="scores")
        if not self.shape.paper:
            # No node uses these: `kvisl pack` takes them from the file.
            for name, tensor in self.screen.named_parameters("screen"):
                graph.store(name, tensor, round_in_place([tensor], 127))
        graph.save(
            path,
            [helper.make_tensor_value_info("features", TensorProto.INT64, ["letters", "words", sample.shape[2]])],
            [
                helper.make_tensor_value_info(
                    "scores", TensorProto.FLOAT, ["letters", "words", self.output.out_features]
                )
            ],
        )
        check_against_torch(path, {"features": sample}, self(sample))


def choice_logits(scores: Tensor, batch: Batch) -> Tensor:
    """For each choice, the logits of its positions. Only the main choice has a learned logit for no split."""
    channel = (~batch.is_main).long().clamp(max=scores.shape[2] - 1)
    fixed_start = batch.is_start if scores.shape[2] == 1 else batch.is_start & ~batch.is_main[:, None]
    return scores[:, batch.word, channel].T.masked_fill(fixed_start, 0).masked_fill(~batch.is_option, IMPOSSIBLE)


def choice_losses(logits: Tensor, batch: Batch) -> Tensor:
    """The negative log of the probability that all right answers share."""
    return logits.logsumexp(1) - logits.masked_fill(~batch.is_right, IMPOSSIBLE).logsumexp(1)


def paper_loss(scores: Tensor, batch: Batch) -> Tensor:
    """One sigmoid a letter, summed over the words that have one right answer."""
    is_right = batch.is_right[batch.is_main]
    targets = (is_right & ~batch.is_start[batch.is_main]).float()
    losses = functional.binary_cross_entropy_with_logits(scores[..., 0].T, targets, reduction="none")
    return losses[is_right.sum(1) == 1].sum()
