"""The parser's network: from words and their letters to the scores of moves and relations."""

from dataclasses import dataclass
from pathlib import Path

import torch
from onnx import TensorProto, helper
from torch import Tensor, nn
from torch.nn import functional

from .export import Graph, check_against_torch, directions
from .sentences import MOVES, Batch, Sentences

FOCUS = 3
LETTER_WIDTH = 32
TABLE_LEVELS = 31
# Words are read in groups up to these lengths, each filled up to a multiple of this many words.
LETTER_GROUPS = (4, 8, 16)
GROUP_STEP = 32


@dataclass(frozen=True)
class Shape:
    embedding: int
    letter_hidden: int
    hidden: int
    layers: int
    mlp: int
    dropout: float
    word_dropout: float
    reads_letters: bool


def run_layer(lstm: nn.LSTM, layer: int, inputs: Tensor, lengths: Tensor, weight_dropout: float = 0) -> Tensor:
    """One BiLSTM layer over padded sequences. Turning each around by hand is several times quicker than packing."""
    count = inputs.shape[1]
    turned = (lengths - 1 - torch.arange(len(inputs))[:, None]) % len(inputs) * count + torch.arange(count)

    def turn(values: Tensor) -> Tensor:
        return values.flatten(0, 1).index_select(0, turned.flatten()).view_as(values)

    def run(direction: int, values: Tensor) -> Tensor:
        kinds = ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        weights = [directions(lstm, kind, layer)[direction] for kind in kinds]
        weights[1] = drop(weights[1], weight_dropout, weights[1].shape)
        start = values.new_zeros(1, count, lstm.hidden_size)
        return torch.lstm(values, (start, start), weights, True, 1, 0.0, lstm.training, False, False)[0]

    return torch.cat([run(0, inputs), turn(run(1, turn(inputs)))], 2)


def drop(values: Tensor, rate: float, shape: tuple[int, ...]) -> Tensor:
    """Dropout with one mask of the given shape, which is broadcast."""
    return values * ((torch.rand(shape) >= rate) / (1 - rate)).to(values.dtype) if rate else values


class Scorer(nn.Module):
    def __init__(self, data: Sentences, shape: Shape) -> None:
        super().__init__()
        self.data, self.shape = data, shape
        # Only words that the treebank repeats get a trained vector. The others share number 0, which stays zero.
        is_trained = data.row_counts > 1
        self.trained_rows = is_trained.cumsum(0) * is_trained
        self.words = nn.Embedding(int(is_trained.sum()) + 1, shape.embedding, padding_idx=0)
        with torch.no_grad():
            self.words.weight *= 0.1
        width = data.pretrained.shape[1]
        self.projection = nn.Parameter(torch.randn(width, shape.embedding) * 0.3 / max(width, 1) ** 0.5)
        self.letters = nn.Embedding(data.letter_rows, LETTER_WIDTH)
        self.letter_lstm = nn.LSTM(LETTER_WIDTH, shape.letter_hidden, bidirectional=True)
        self.lstm = nn.LSTM(shape.embedding + 2 * shape.letter_hidden, shape.hidden, shape.layers, bidirectional=True)
        self.hidden = nn.Linear(FOCUS * 2 * shape.hidden, shape.mlp)
        self.output = nn.Linear(shape.mlp, MOVES + 2 * data.relation_count)
        # A second task for the first layer. It is not exported.
        self.taggers = nn.ModuleList(nn.Linear(2 * shape.hidden, int(last) + 1) for last in data.tags.amax(0))
        if not shape.reads_letters:
            for parameter in self.letter_lstm.parameters():
                nn.init.zeros_(parameter)

    def embed(self, rows: Tensor) -> Tensor:
        """The trained and the pretrained vector are added, so that they are exported as one table."""
        trained: Tensor = self.words(self.trained_rows[rows])
        return trained + self.data.pretrained[rows] @ self.projection

    def spell(self, forms: Tensor) -> Tensor:
        """The letter LSTM's two last states, computed once for each distinct form."""
        size = self.shape.letter_hidden
        if not self.shape.reads_letters:
            return torch.zeros(*forms.shape, 2 * size)
        distinct, places = torch.unique(forms, return_inverse=True)
        groups = torch.bucketize(self.data.letter_counts[distinct], torch.tensor(LETTER_GROUPS))
        summaries = []
        for group in torch.unique(groups):
            members = distinct[groups == group]
            filled = functional.pad(members, (0, -len(members) % GROUP_STEP))
            lengths = self.data.letter_counts[filled]
            letters = self.letters(self.data.letters[filled, : LETTER_GROUPS[group]].T)
            states = run_layer(self.letter_lstm, 0, letters, lengths)
            last = states[lengths - 1, torch.arange(len(filled)), :size]
            summaries.append(torch.cat([last, states[0, :, size:]], 1)[: len(members)])
        return functional.embedding(groups.argsort(stable=True).argsort()[places], torch.cat(summaries))

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each step's scores, and the first layer's state at each word."""
        rate = self.shape.dropout * self.training
        rows = self.data.rows[batch.forms]
        if self.training:
            hidden_share = self.shape.word_dropout + 0.5 / (1.0 + self.data.row_counts[rows])
            rows = torch.where(torch.rand(rows.shape) < hidden_share, self.data.fallback_rows[batch.forms], rows)
        summaries = self.spell(batch.forms)
        states = torch.cat([self.embed(rows).to(summaries.dtype), summaries], 2)
        layers = [drop(states, rate, states.shape)]
        for layer in range(self.shape.layers):
            states = run_layer(self.lstm, layer, layers[-1], batch.lengths, rate)
            layers.append(drop(states, rate, states.shape[1:]))
        # Each word is multiplied once for each place in the focus, and a step only adds three rows.
        by_place = torch.cat(self.hidden.weight.chunk(FOCUS, 1))
        shares = functional.linear(layers[-1], by_place).view(-1, self.shape.mlp)
        summed = functional.embedding_bag(batch.focus * FOCUS + torch.arange(FOCUS), shares.float(), mode="sum")
        hidden = (summed + self.hidden.bias).relu()
        return self.output(drop(hidden, rate / 2, hidden.shape)).float(), layers[1][batch.is_word]

    @torch.no_grad()
    def save_onnx(self, path: Path) -> None:
        """The tensors `vectors` and `features` are where Rust cuts the graph into its three stages."""
        graph, size = Graph(), self.shape.letter_hidden
        table = self.embed(torch.arange(len(self.trained_rows)))
        embedded = graph.node("Gather", graph.parameter("words", table, TABLE_LEVELS), "words")
        letters = graph.node("Gather", graph.parameter("letters", self.letters.weight), "letters")
        spelled = graph.lstm("letter_lstm", self.letter_lstm, letters)
        last, first = (
            graph.node("Gather", graph.node("Slice", spelled, *map(graph.integers, half)), graph.integers(position))
            for half, position in (((0, size, 2), -1), ((size, 2 * size, 2), 0))
        )
        summary = graph.node("Transpose", graph.node("Concat", last, first, axis=2), perm=[1, 0, 2])
        vectors = graph.node("Concat", embedded, summary, axis=2, output="vectors")
        states = graph.node("Identity", graph.lstm("lstm", self.lstm, vectors), output="states")
        features = graph.node("Flatten", graph.node("Gather", states, "focus"), output="features")
        graph.linear("output", self.output, graph.node("Relu", graph.linear("hidden", self.hidden, features)), "scores")
        shapes: dict[str, list[str | int]] = {"words": ["n", 1], "letters": ["length", "n"], "focus": ["steps", FOCUS]}
        graph.save(
            path,
            [helper.make_tensor_value_info(name, TensorProto.INT64, shape) for name, shape in shapes.items()],
            [helper.make_tensor_value_info("scores", TensorProto.FLOAT, ["steps", self.output.out_features])],
        )
        sample = {
            "words": torch.randint(len(table), (7, 1)),
            "letters": torch.randint(self.data.letter_rows, (5, 7)),
            "focus": torch.randint(7, (9, FOCUS)),
        }
        ends = self.letter_lstm(self.letters(sample["letters"]))[1][0]
        read = self.lstm(torch.cat([table[sample["words"]], *ends[:, :, None]], 2))[0]
        check_against_torch(path, sample, self.output(self.hidden(read[sample["focus"]].flatten(1)).relu()))
