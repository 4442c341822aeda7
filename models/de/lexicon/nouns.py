"""Adds Wiktionary's nouns and names to Morphy's, without those that would only be misreadings of other words."""

from collections import Counter

from .morphy import NOMINAL_INFINITIVE
from .wiktionary import ADJECTIVAL_NOUN
from .words import Frequencies, Paradigm, Word, Words, merge

FUNCTION_CLASSES = {"article", "pronoun", "preposition", "conjunction", "particle", "adverb"}
# A word that ends this many nouns is a noun, whatever else it is.
COMPOUNDS_OF_A_NOUN = 3
# An adjective that mostly names people is seldom neuter: `angestelltes` is rare, and `neues` is not.
NEUTER_SHARE_OF_PEOPLE = 0.02
# The share of a noun's occurrences that its unshared forms must have, to show that it is in use.
OWN_SHARE = 0.02
# The same, to show that it is commoner than a name that is spelled like it.
SHARE_BESIDE_NAME = 0.15
# In letters. A shorter noun for the one who does something is too often there by chance.
SHORTEST_MODIFIER, SHORTEST_AGENT = 3, 7


def add_nouns(words: Words, wiktionary: Words, frequencies: Frequencies) -> None:
    infinitives = {word.headword: words.pop(word) for word in list(words) if word.word_class == NOMINAL_INFINITIVE}
    taken = {form for word, paradigm in words.items() if word.word_class != "name" for form in paradigm}
    compounds = _count_compounds(wiktionary)

    def is_real(word: Word, paradigm: Paradigm) -> bool:
        lemma = word.headword.lower()
        if word.word_class == ADJECTIVAL_NOUN:
            return frequencies.of([f"{lemma}s"]) <= NEUTER_SHARE_OF_PEOPLE * frequencies.of(paradigm)
        if word.word_class == "name":
            return lemma not in taken
        is_in_use = frequencies.of(paradigm.keys() - taken) >= OWN_SHARE * frequencies.of(paradigm)
        return word in words or is_in_use or compounds[lemma] >= COMPOUNDS_OF_A_NOUN

    for word, paradigm in wiktionary.items():
        if is_real(word, paradigm):
            merge(words[Word(word.headword, "name" if word.word_class == "name" else "noun")], paradigm)
    # Any infinitive can be a noun, but few are one in their own right, as `Essen` is.
    for headword, paradigm in infinitives.items():
        if Word(headword, "noun") in words:
            merge(words[Word(headword, "noun")], paradigm)
    _part_people_from_men(words)
    _drop_misreadings(words)
    _drop_namesakes(words, frequencies)
    _add_agents(words, frequencies)


def _count_compounds(wiktionary: Words) -> Counter[str]:
    """For each noun, the nouns that are another one, a possible `s` and then it."""
    nouns = {word.headword.lower() for word in wiktionary if word.word_class == "noun"}
    cuts = ((noun[:cut], noun[cut:]) for noun in nouns for cut in range(4, len(noun) - 3))
    return Counter(head for modifier, head in cuts if head in nouns and {modifier, modifier.removesuffix("s")} & nouns)


def _part_people_from_men(words: Words) -> None:
    """`Kaufleute` is a word of its own, and no form of `Kaufmann`."""
    for word, paradigm in list(words.items()):
        if word.word_class == "noun" and word.headword.lower().endswith("mann"):
            for form in [form for form in paradigm if form.endswith(("leute", "leuten"))]:
                people = Word(form.removesuffix("n").capitalize(), "noun")
                words[people][form] |= {each.replace("Gender=Masc|", "") for each in paradigm.pop(form)}


def _drop_misreadings(words: Words) -> None:
    """Any function word can be quoted as a neuter (`das Aber`), and somebody is named like any form (`Ellen`).

    `BürgerInnen` is only a way to write `Bürgerinnen`.
    """
    function_forms = {form for word in words if word.word_class in FUNCTION_CLASSES for form in words[word]}
    inflected = {form for word in words if word.word_class != "name" for form in words[word]}
    inflected -= {word.headword.lower() for word in words if word.word_class in {"noun", "adjective"}}
    for word, paradigm in list(words.items()):
        lemma = word.headword.lower()
        if word.headword.endswith(("In", "Innen")):
            del words[word]
        elif word.word_class == "noun" and lemma in function_forms:
            is_neuter = all("Gender=Neut" in each for slots in paradigm.values() for each in slots)
            if word.headword.isupper() or (is_neuter and paradigm.keys() <= {lemma, f"{lemma}s"}):
                del words[word]
        elif word.word_class == "name" and (lemma in function_forms or lemma in inflected):
            del words[word]


def _drop_namesakes(words: Words, frequencies: Frequencies) -> None:
    """Counts that ignore case would give a newspaper half of `Bild`. A capital still lets any simple word be a name."""
    for name in [word for word in words if word.word_class == "name"]:
        noun = words.get(Word(name.headword.capitalize(), "noun"), {})
        if frequencies.of(noun.keys() - words[name].keys()) > SHARE_BESIDE_NAME * frequencies.of(noun):
            del words[name]


def _add_agents(words: Words, frequencies: Frequencies) -> None:
    """One that is listed only at the end of compounds would be cut: `Leistungserbringer` has no `Ringer`."""
    forms = {form for paradigm in words.values() for form in paradigm}
    verbs = {word.headword for word in words if word.word_class == "verb"}
    for noun in [word for word in words if word.word_class == "noun" and word.headword.endswith("er")]:
        for cut in range(SHORTEST_MODIFIER, len(noun.headword) - SHORTEST_AGENT + 1):
            agent = noun.headword[cut:]
            if f"{agent[:-1]}n" in verbs and agent not in forms and frequencies.of([agent]):
                paradigm = {form[cut:]: slots for form, slots in words[noun].items() if form[cut:].startswith(agent)}
                merge(words[Word(agent.capitalize(), "noun")], paradigm)
