"""Morphy declines each participle as a word of its own. Here it lies under its verb."""

from collections import defaultdict

from .morphy import PARTICIPLE
from .words import Frequencies, Paradigm, Word, Words, slot

# Per billion words, counting only the endings that no finite form has.
COMMON_AS_ADJECTIVE = 150
ADJECTIVE_ENDINGS = ("er", "es", "em")


def settle_participles(words: Words, frequencies: Frequencies) -> None:
    """A participle is an adjective too where it is often declined, or has no verb."""
    verbs: dict[str, list[tuple[Paradigm, str]]] = defaultdict(list)
    for word, paradigm in words.items():
        if word.word_class == "verb":
            for form, slots in paradigm.items():
                verbs[form] += [(paradigm, each) for each in slots if "VerbForm=Part" in each]
    for word in [word for word in words if word.word_class == PARTICIPLE]:
        declension, participle = words.pop(word), word.headword
        is_common = frequencies.of(participle + ending for ending in ADJECTIVE_ENDINGS) >= COMMON_AS_ADJECTIVE
        for form, slots in declension.items():
            if is_common or not verbs[participle]:
                words[Word(participle, "adjective")][form] |= slots
            declined = [each.replace("Degree=Pos|", "") for each in slots if "Degree=Pos|" in each]
            for verb, tense in verbs[participle] if declined else []:
                verb[form] |= {slot([*tense.split("|"), *each.split("|")]) for each in declined}
