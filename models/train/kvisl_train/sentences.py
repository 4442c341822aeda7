"""Batches of the parser's training arrays."""

from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor

from .words import starts

MOVES = 3
NO_TARGET = -1
ROOT_FORM = 0


@dataclass(frozen=True)
class Batch:
    """Sentences of about one length, each followed by its root and then by padding."""

    forms: Tensor  # positions, sentences
    lengths: Tensor  # sentences, with the root
    is_word: Tensor  # positions, sentences
    tags: Tensor  # words, kinds of tag
    focus: Tensor  # steps, 3: indices into the flattened positions
    is_allowed: Tensor  # steps, moves
    is_best: Tensor  # steps, moves
    relation: Tensor  # steps: the score that names the right relation, or NO_TARGET


def padded(lengths: Tensor) -> Tensor:
    """Rounds up by at most a quarter. Few shapes let oneDNN reuse its compiled kernels."""
    step = 2 ** (lengths.log2().floor().long() - 2).clamp(min=1)
    return -(-lengths // step) * step


class Sentences:
    def __init__(self, path: Path) -> None:
        arrays = load_file(path)
        self.training_count, self.letter_rows, self.relation_count = map(int, arrays["sizes"])
        self.rows, self.fallback_rows, self.letter_counts = arrays["forms"].long().unbind(1)
        self.letters, self.row_counts = arrays["letters"].long(), arrays["row_counts"]
        self.pretrained, self.steps = arrays["pretrained"], arrays["steps"]
        self.forms, self.tags = arrays["words"][:, 0].long(), arrays["words"][:, 1:].long()
        self.lengths = arrays["lengths"].long()
        self.first_words = starts(self.lengths)

    def validation(self) -> list[Tensor]:
        return self.by_length(torch.arange(self.training_count, len(self.lengths)), 4096)

    def draw(self, batch_words: int) -> list[Tensor]:
        batches = self.by_length(torch.randperm(self.training_count), batch_words)
        return [batches[index] for index in torch.randperm(len(batches))]

    def by_length(self, sentences: Tensor, batch_words: int) -> list[Tensor]:
        lengths = padded(self.lengths[sentences] + 1)
        groups = {length: sentences[lengths == length] for length in sorted(set(lengths.tolist()))}
        return [
            batch
            for length, group in groups.items()
            for batch in group.tensor_split(min(len(group), -(-len(group) * length // batch_words)))
        ]

    def batch(self, sentences: Tensor, *, explores: bool) -> Batch:
        """A batch that explores takes any of the oracle's walks, and not only the one without errors."""
        lengths, first_words = self.lengths[sentences], self.first_words[sentences]
        positions = torch.arange(int(padded(lengths.max() + 1)))[:, None]
        is_word = positions < lengths
        words = (first_words + positions) * is_word
        sentence = torch.repeat_interleave(2 * lengths)
        walks = torch.randint(len(self.steps) if explores else 1, lengths.shape)
        places = 2 * (first_words - starts(lengths))[sentence] + torch.arange(len(sentence))
        steps = self.steps[walks[sentence], places].long()
        is_allowed, is_best = ((steps[:, 3:5, None] >> torch.arange(MOVES)) & 1 == 1).unbind(1)
        return Batch(
            forms=torch.where(is_word, self.forms[words], ROOT_FORM),
            lengths=lengths + 1,
            is_word=is_word,
            tags=self.tags[words[is_word]],
            focus=steps[:, :3] * len(sentences) + sentence[:, None],
            is_allowed=is_allowed,
            is_best=is_best,
            relation=steps[:, 5],
        )
