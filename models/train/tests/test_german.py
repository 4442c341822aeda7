"""Makes the German lexicon from invented samples."""

import pytest

from kvisl_train.data import Data
from kvisl_train.data.tables import read_rows, write_lines, write_rows

MORPHY = [
    ("Zork", "Zork", "SUB:NOM:SIN:MAS"),
    ("Zörke", "Zork", "SUB:NOM:PLU:MAS"),
    ("Zuß", "Zuß", "SUB:NOM:SIN:MAS"),
    ("Zuss", "Zuss", "SUB:NOM:SIN:MAS"),
    ("Zelt", "Zelt", "SUB:NOM:SIN:NEU"),
    ("blopt", "blopen", "VER:3:SIN:PRÄ:SFT"),
    ("geblopt", "blopen", "VER:PA2:SFT"),
    ("geblopter", "geblopt", "PA2:NOM:SIN:MAS:GRU:SOL:VER"),
    ("gefrunt", "frunen", "VER:PA2:SFT"),
    ("gefrunter", "gefrunt", "PA2:NOM:SIN:MAS:GRU:SOL:VER"),
    ("vun", "vun", "PRP:LOK:DAT"),
    ("krimeln", "krimel", "VER:INF:SFT"),
    ("krimelt", "krimel", "VER:3:SIN:PRÄ:SFT"),
    ("erblopen", "erblopen", "VER:INF:SFT"),
    ("Zorkerbloper", "Zorkerbloper", "SUB:NOM:SIN:MAS"),
    ("Zork", "Zork", "EIG:NOM:SIN:NEU:ART:MAR"),
]
WIKTIONARY = [
    "lemma,pos,genus,nominativ singular,nominativ plural 1,nominativ plural 2",
    "Vun,Substantiv,n,Vun,,",
    "Blopt,Substantiv,n,Blopt,,",
    "Zorkmann,Substantiv,m,Zorkmann,Zorkmänner,Zorkleute",
]
COMMON = ["zork", "zörke", "krimelt", "erbloper", "zuss", "blopt", "gefrunter", "vun", "zorkmann", "zorkleute"]


def automaton(entries):
    """A CFSA2 file with a chain of nodes for each entry, and every address in three bytes."""

    def arc(label, target, *, last=True):
        flags = 0x40 * last | 0x20 * (target == 0)
        return bytes([flags, label, target & 0x7F | 0x80, target >> 7 & 0x7F | 0x80, target >> 14])

    size = len(arc(0, 0))
    root, chains = b"", b""
    for index, (form, lemma, tag) in enumerate(entries):
        first, *middle, final = f"{form}_{chr(ord('A') + len(form.encode()))}{lemma}_{tag}".encode()
        start = size * (1 + len(entries)) + len(chains)
        root += arc(first, start, last=index == len(entries) - 1)
        chains += b"".join(arc(label, start + size * step) for step, label in enumerate(middle, 1)) + arc(final, 0)
    return b"\\fsa\xc6\x00\x07\x00" + arc(ord("^"), size) + root + chains


@pytest.fixture
def readings(tmp_path):
    """Gives the headword, class and slots of each reading of a form."""
    given = tmp_path / "given/de"
    write_lines(given / "nouns.csv.gz", WIKTIONARY)
    write_rows(given / "frequencies.tsv.gz", [(word, "4") for word in COMMON])
    (given / "german.dict").write_bytes(automaton(MORPHY))
    rows = list(read_rows(Data(given.parent, tmp_path / "work", None).path("de/forms.tsv.gz")))
    return lambda form: [row[1:] for row in rows if row[0] == form]


def test_tags_become_features(readings):
    assert readings("zörke") == [("Zork", "noun", "Case=Nom|Gender=Masc|Number=Plur")]


def test_a_function_word_or_an_inflected_form_is_no_noun(readings):
    assert readings("vun") == [("vun", "preposition", "")]
    assert readings("blopt") == [("blopen", "verb", "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin")]


def test_a_participle_lies_under_its_verb_and_is_an_adjective_if_common(readings):
    assert readings("geblopter") == [("blopen", "verb", "Case=Nom|Gender=Masc|Number=Sing|Tense=Past|VerbForm=Part")]
    assert [reading[:2] for reading in readings("gefrunter")] == [("frunen", "verb"), ("gefrunt", "adjective")]


def test_a_verb_is_named_by_its_infinitive(readings):
    assert [reading[0] for reading in readings("krimelt")] == ["krimeln"]


def test_a_name_gives_way_to_a_common_noun(readings):
    assert [reading[1] for reading in readings("zork")] == ["noun"]


def test_a_doer_at_the_end_of_a_compound_is_a_noun_of_its_own(readings):
    assert readings("erbloper") == [("Erbloper", "noun", "Case=Nom|Gender=Masc|Number=Sing")]


def test_people_are_no_form_of_a_man(readings):
    assert readings("zorkleute") == [("Zorkleute", "noun", "Case=Nom|Number=Plur")]


def test_old_spellings_and_rare_simple_words_are_left_out(readings):
    assert (len(readings("zuss")), readings("zuß"), readings("zelt")) == (1, [], [])
