"""Turns Morphy's tags, such as `SUB:DAT:PLU:FEM`, into classes and Universal Dependencies features."""

from collections.abc import Iterable
from functools import cache

from .words import Word, Words, merge, no_words, slot

# Classes that are settled once the whole lexicon is known.
PARTICIPLE, NOMINAL_INFINITIVE, VERB_PARTICLE = "participle", "nominal infinitive", "verb particle"

CLASSES = {
    "SUB": "noun", "EIG": "name", "ADJ": "adjective", "VER": "verb", "PA1": PARTICIPLE, "PA2": PARTICIPLE,
    "ADV": "adverb", "NEG": "adverb", "ZUS": VERB_PARTICLE, "ART": "article", "PRO": "pronoun",
    "PRP": "preposition", "KON": "conjunction", "ZAL": "numeral", "INJ": "interjection",
}  # fmt: skip
FEATURES = {
    "NOM": "Case=Nom", "GEN": "Case=Gen", "DAT": "Case=Dat", "AKK": "Case=Acc",
    "SIN": "Number=Sing", "PLU": "Number=Plur", "MAS": "Gender=Masc", "FEM": "Gender=Fem", "NEU": "Gender=Neut",
    "GRU": "Degree=Pos", "KOM": "Degree=Cmp", "SUP": "Degree=Sup",
}  # fmt: skip
VERB_FEATURES = {
    "1": "Person=1", "2": "Person=2", "3": "Person=3", "SIN": "Number=Sing", "PLU": "Number=Plur",
    "PRÄ": "Mood=Ind|Tense=Pres|VerbForm=Fin", "PRT": "Mood=Ind|Tense=Past|VerbForm=Fin",
    "KJ1": "Mood=Sub|Tense=Pres|VerbForm=Fin", "KJ2": "Mood=Sub|Tense=Past|VerbForm=Fin",
    "IMP": "Mood=Imp|Person=2|VerbForm=Fin", "INF": "VerbForm=Inf", "EIZ": "VerbForm=Inf",
    "PA1": "Tense=Pres|VerbForm=Part", "PA2": "Tense=Past|VerbForm=Part",
}  # fmt: skip
ARTICLE_FEATURES = FEATURES | {"DEF": "Definite=Def", "IND": "Definite=Ind"}
# The cases of a preposition are those that it governs, which are no grammar of its own.
FEATURES_BY_PART = {"VER": VERB_FEATURES, "ART": ARTICLE_FEATURES, "PRP": {}}
# Morphy lists these under a bare stem.
DETERMINERS = {stem: f"{stem}er" for stem in ("dies", "jed", "jedwed", "jeglich", "jen", "manch", "welch")}
DETERMINERS |= {stem: f"{stem}e" for stem in ("all", "beid", "einig", "etlich", "mehrer", "sämtlich")}
DETERMINERS |= {"andere": "anderer"}


def read_words(entries: Iterable[tuple[str, str, str]]) -> Words:
    """From forms with their lemmas and tags."""
    words = no_words()
    for form, lemma, tag in entries:
        if not (reading := _read_tag(tag)) or not form.isalpha() or " " in lemma:
            continue
        word_class, features = reading
        if tag.startswith("PRO"):
            # Every possessive is also listed under `mein`.
            if ":POS" in tag and not (form.islower() and form.startswith(lemma[:2])):
                continue
            lemma = DETERMINERS.get(lemma, lemma)
        words[Word(lemma, word_class)][form.lower()].add(features)
    _name_verbs_by_infinitive(words)
    return words


def _name_verbs_by_infinitive(words: Words) -> None:
    """A few are listed under another form, or under one that is cut short: `weiterentwickel`."""
    for word in [word for word in words if word.word_class == "verb" and not word.headword.endswith("n")]:
        paradigm = words.pop(word)
        if infinitives := [form for form, slots in paradigm.items() if "VerbForm=Inf" in slots]:
            merge(words[Word(min(infinitives, key=len), "verb")], paradigm)


@cache
def _read_tag(tag: str) -> tuple[str, str] | None:
    """The class and the slot. None for abbreviations, for any adjective as a noun, and for personal pronouns."""
    part, *fields = tag.split(":")
    if part not in CLASSES or (part == "SUB" and "ADJ" in fields) or (part == "PRO" and {"PER", "REF"} & {*fields}):
        return None
    word_class = CLASSES[part]
    if part == "SUB" and "INF" in fields:
        word_class = NOMINAL_INFINITIVE
    elif part == "PRO" and {"BEG", "B/S"} & {*fields}:
        word_class = "article"
    # Only a noun has a gender in the plural.
    ignored = {"MAS", "FEM", "NEU"} if "PLU" in fields and part != "SUB" else set()
    names = FEATURES_BY_PART.get(part, FEATURES)
    return word_class, slot(each for field in {*fields} & names.keys() - ignored for each in names[field].split("|"))
