"""Batches of the splitter's training arrays."""

from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor


@dataclass(frozen=True)
class Batch:
    """Words of one length, so that no padding reaches the backward LSTM."""

    features: Tensor  # letters, words, slots
    word: Tensor  # for each choice, its word in the batch
    is_main: Tensor  # choices
    is_start: Tensor  # choices, letters: the position that stands for no split
    is_option: Tensor  # choices, letters
    is_right: Tensor  # choices, letters


def starts(counts: Tensor) -> Tensor:
    return counts.cumsum(0) - counts


class Words:
    def __init__(self, path: Path) -> None:
        arrays = load_file(path)
        self.features, self.weights = arrays["features"], arrays["weights"]
        self.feature_count = int(arrays["feature_count"])
        self.lengths, self.choice_counts = arrays["lengths"].long(), arrays["choice_counts"].long()
        self.choice_spans, self.choice_answers = arrays["choice_spans"], arrays["choice_answers"]
        self.first_letters, self.first_choices = starts(self.lengths), starts(self.choice_counts)

    def validation(self) -> list[Tensor]:
        return self.by_length((self.weights == 0).nonzero()[:, 0], 1024)

    def draw(self, batch_size: int) -> list[Tensor]:
        """One epoch: each word as often as its weight says, on average."""
        counts = (self.weights + torch.rand_like(self.weights)).floor().long()
        if not counts.any():
            counts = torch.ones_like(counts)
        words = torch.repeat_interleave(counts)
        batches = self.by_length(words[torch.randperm(len(words))], batch_size)
        return [batches[index] for index in torch.randperm(len(batches))]

    def by_length(self, words: Tensor, batch_size: int) -> list[Tensor]:
        lengths = self.lengths[words]
        groups = [words[lengths == length] for length in sorted(set(lengths.tolist()))]
        return [batch for group in groups for batch in group.tensor_split(-(-len(group) // batch_size))]

    def letters(self, words: Tensor) -> Tensor:
        """The rows of `features` that belong to words of one length, as letters, words."""
        return torch.arange(int(self.lengths[words[0]]))[:, None] + self.first_letters[words]

    def batch(self, words: Tensor) -> Batch:
        positions = torch.arange(int(self.lengths[words[0]]))
        counts = self.choice_counts[words]
        word = torch.repeat_interleave(counts)
        choices = (self.first_choices[words] - starts(counts))[word] + torch.arange(len(word))
        start, end, is_main = self.choice_spans[choices].long().unsqueeze(2).unbind(1)
        return Batch(
            features=self.features[self.letters(words)].long(),
            word=word,
            is_main=is_main[:, 0] == 1,
            is_start=positions == start,
            is_option=(start <= positions) & (positions < end),
            is_right=(self.choice_answers[choices, None] >> positions) & 1 == 1,
        )
