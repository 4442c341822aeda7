"""Makes the Icelandic data files from the sources in language.toml. docs/data.md describes them."""

import html
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from icegrams.ngrams import NgramStorage

from kvisl_train.cli import kvisl
from kvisl_train.data import converter
from kvisl_train.data.hashes import hash_text
from kvisl_train.data.running_text import NO_HEADWORD, Token, write_text
from kvisl_train.data.search import Section, write_sections
from kvisl_train.data.tables import Row, copy_file, read_rows, write_lines, write_rows, write_sentences
from kvisl_train.data.treebanks import read_sentences, text_of

PARTS = ("train", "dev", "test")
# The error corpora's codes for a misspelled word, as against grammar, wording, capitals and punctuation.
SPELLING_CODES = {
    *("nonword", "compound-collocation", "name-error", "pronun-writing"),
    *("missing-letter", "missing-letters", "extra-letter", "extra-letters", "letter-rep", "swapped-letters"),
    *("missing-accent", "extra-accent", "wrong-accent"),
    *("n4nn", "nn4n", "i4y", "y4i", "í4ý", "ý4í", "u4y", "hv4kv", "kv4hv", "ngnk"),
}
# A leaf of GreynirCorpus, `(no_et_þf_kvk heilsuna (lemma heilsa))`: its category, its text and its lemma.
TERMINAL = re.compile(r"\((?!exp_)([a-záéíóúýþæö]+)[^\s()]*\s+((?:\\.|[^()])+)(?:\(lemma\s+((?:\\.|[^()])*)\))?")
PARTICIPLE_ENDINGS = ("ður", "dur", "tur", "inn", "andi")
WORD_CLASSES = {
    "no": "noun",
    "so": "verb",
    "lo": "adjective",
    "fs": "preposition",
    "nhm": "particle",
    "gr": "article",
    "uh": "interjection",
    **dict.fromkeys(["ao", "eo"], "adverb"),
    **dict.fromkeys(["fn", "pfn", "abfn"], "pronoun"),
    **dict.fromkeys(["st", "stt"], "conjunction"),
    **dict.fromkeys(["to", "töl"], "numeral"),
    **dict.fromkeys(["person", "sérnafn", "entity", "fyrirtæki", "gata"], "name"),
}


@converter(needs=["loka-ord"], makes=["is/loka-ord.jsonl.gz"])
def lexicon(repository: Path, out: Path) -> None:
    write_lines(out, lexicon_lines(repository / "lokaord/database/data"))


def lexicon_lines(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("*.json")):
        entry = json.loads(path.read_bytes())
        entry.pop("hash", None)
        # Abbreviations lie beside the words, and have no `orð`.
        if "orð" in entry:
            yield json.dumps(entry, ensure_ascii=False, separators=(",", ":"))


@converter(
    needs=["$DATA/is/loka-ord.jsonl.gz", "$MODELS/is/suffixes.txt", "$MODELS/is/affixes.txt"],
    makes=[f"is/{part}.tsv.gz" for part in PARTS],
)
def gold(entries: Path, suffixes: Path, affixes: Path, *outs: Path) -> None:
    with TemporaryDirectory() as trees:
        kvisl("import", "loka-ord", entries, "--suffixes", suffixes, "--affixes", affixes, "--out", trees)
        for part, out in zip(PARTS, outs, strict=True):
            write_rows(out, gold_rows(Path(trees, f"{part}.tsv"), with_names=part == "train"))


def gold_rows(imported: Path, *, with_names: bool) -> list[Row]:
    """One row for each form that has just one tree. A form of several lemmas takes the first."""
    readings: dict[str, list[Row]] = {}
    for word, tree, lemma, headwords in read_rows(imported):
        if with_names or not lemma.endswith("/name"):
            row = (word, tree, bare(lemma), "+".join(map(bare, headwords.split("+"))))
            readings.setdefault(word, []).append(row)
    return sorted(rows[0] for rows in readings.values() if len({row[1] for row in rows}) == 1)


def bare(headword: str) -> str:
    """Without the class, the link and the hyphen of an affix."""
    return headword.partition("/")[0].strip("-").lower()


@converter(needs=["icegrams-data"], makes=["is/frequencies.tsv.gz"])
def frequencies(wheel: Path, out: Path) -> None:
    rows = unigrams(wheel / "icegrams_data/trigrams.bin")
    write_rows(out, (row for row in rows if row[0].replace("-", "").isalpha()))


def unigrams(path: Path) -> Iterator[Row]:
    ngrams = NgramStorage()
    ngrams.load(str(path))
    # The reader tells the size of its vocabulary only by refusing to go past it.
    with suppress(IndexError):
        for index in count():
            yield ngrams.id_to_word(index), str(ngrams.unigram_frequency(index))


@converter(needs=["error-corpus"], makes=["spelling/is-train.norm.gz", "spelling/is-test.norm.gz"])
def corrected_sentences(corpus: Path, train: Path, test: Path) -> None:
    for folder, out in (("data", train), ("testCorpus", test)):
        write_sentences(out, ([(f"# doc = {name}",), *rows] for name, rows in revised_sentences(corpus, folder)))


@converter(
    needs=["error-corpus", "specialized-error-corpora"],
    makes=["spelling/is-words-train.tsv", "spelling/is-words-test.tsv"],
)
def misspelled_words(corpus: Path, specialized: Path, train: Path, test: Path) -> None:
    """Training keeps every occurrence. The test has each error once, and no word that training has."""
    seen = [*misspellings(corpus, "data"), *misspellings(specialized, "*/data")]
    write_rows(train, seen)
    seen_words = {row[0] for row in seen}
    write_rows(test, sorted({row for row in misspellings(corpus, "testCorpus") if row[0] not in seen_words}))


def misspellings(corpus: Path, folder: str) -> Iterator[Row]:
    for _, rows in revised_sentences(corpus, folder):
        for written, corrected, codes in rows:
            is_one_word = written.isalpha() and corrected.isalpha()
            if is_one_word and written.lower() != corrected.lower() and codes.partition("|")[0] in SPELLING_CODES:
                yield written.lower(), corrected.lower(), codes


def revised_sentences(corpus: Path, folder: str) -> Iterator[tuple[str, list[Row]]]:
    """Each sentence of some TEI files, after the name of its document."""
    for name in sorted(path.relative_to(corpus).as_posix() for path in corpus.glob(f"{folder}/**/*.xml")):
        for sentence in ElementTree.parse(corpus / name).iterfind(".//{*}s"):
            if rows := list(revised_tokens(sentence)):
                yield name.removesuffix(".xml"), rows


def revised_tokens(sentence: Element) -> Iterator[Row]:
    """Each token or revision: as written, as corrected, and its error codes."""
    for element in sentence:
        if tag_of(element) == "revision":
            codes = "|".join(error.get("xtype", "") for error in element.iterfind(".//{*}error"))
            yield tokens_in(element.find("{*}original")), tokens_in(element.find("{*}corrected")), codes
        elif tag_of(element) != "original" and (token := tokens_in(element)):
            yield token, token, "_"


def tokens_in(element: Element | None) -> str:
    """Its words and punctuation marks, with spaces between."""
    if element is None:
        return ""
    if tag_of(element) in {"w", "c"}:
        return "".join(element.itertext()).strip()
    return " ".join(filter(None, map(tokens_in, element)))


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


@converter(needs=["icelandic-gc", "greynir-corpus"], makes=[f"treebanks/is-gc-{part}.conllu.gz" for part in PARTS])
def treebank(release: Path, conversion: Path, train: Path, dev: Path, test: Path) -> None:
    """Dev and test are as released. Train is each other sentence that the treebank's converter published."""
    copy_file(release / "is_gc-ud-dev.conllu", dev)
    copy_file(release / "is_gc-ud-test.conllu", test)
    held_out = {text_of(sentence) for path in (dev, test) for sentence in read_sentences(path)}
    files = sorted(conversion.glob("CoNLLU/devset/*.conllu"))
    write_sentences(train, (each for path in files for each in read_sentences(path) if text_of(each) not in held_out))


class Reading(NamedTuple):
    """In the terms of BÍN, the Database of Icelandic Morphology."""

    headword: str
    word_class: str
    slot: str


@converter(needs=["greynir-gold"], makes=[f"text/is-{part}.tsv.gz" for part in PARTS])
def running_text(corpus: Path, train: Path, dev: Path, test: Path) -> None:
    """The corpus's development set is train, but for every tenth file."""
    # Here, so that the other converters run without its large database.
    from islenska import Bin

    database = Bin(only_bin=True)

    def readings(form: str) -> list[Reading]:
        return [Reading(entry.ord, entry.ofl, entry.mark) for entry in database.lookup(form.lower())[1]]

    development = sorted(corpus.glob("devset/psd/*.gld"))
    tenths = [path for path in development if path.stem.endswith("0")]
    parts = {
        train: [path for path in development if path not in tenths],
        dev: tenths,
        test: sorted(corpus.glob("testset/psd/*.gld")),
    }
    for out, paths in parts.items():
        trees = (tree for path in paths for tree in re.split(r"\n\s*\n", path.read_text("utf-8").strip()))
        write_text(out, map(tree_tokens, trees), partial(further_headwords, readings))


def tree_tokens(tree: str) -> Iterator[Token]:
    for category, text, lemma in TERMINAL.findall(tree):
        words, lemma = unescaped(text).split(), unescaped(lemma).strip()
        word_class = "name" if category == "no" and lemma[:1].isupper() else WORD_CLASSES.get(category, "")
        if len(words) == 1:
            yield Token(words[0], lemma or words[0], word_class)
        else:
            # The lemma and the class are the whole phrase's, but each word of a name is a name.
            yield from (Token(word, NO_HEADWORD, word_class if word_class == "name" else "") for word in words)


def unescaped(text: str) -> str:
    return html.unescape(re.sub(r"\\([()])", r"\1", text))


def further_headwords(readings: Callable[[str], list[Reading]], token: Token) -> set[str] | None:
    """By BÍN, a participle may be its verb or an adjective, and a plural may be a noun that has no singular."""
    known = readings(token.text)
    if "-" in token.headword or (known and token.headword.lower() not in {each.headword.lower() for each in known}):
        return None
    verbs = {each.headword for each in known if re.search("LH|SAGNB", each.slot)}
    if token.word_class == "adjective":
        return verbs if token.headword.endswith(PARTICIPLE_ENDINGS) else set()
    if token.word_class == "verb":
        adjectives = {each.headword for each in known if each.word_class == "lo"}
        return {each for each in adjectives if each.endswith(PARTICIPLE_ENDINGS) and token.headword in verbs}
    return {
        noun
        for noun in {each.headword for each in known}
        if {each.slot for each in readings(noun) if each.headword == noun} & {"NFET", "NFFT"} == {"NFFT"}
    }


@converter(needs=["lagasafn"], makes=["search/is-law.json.gz"])
def laws(repository: Path, out: Path) -> None:
    """A third of the laws, picked by a hash of each one's path."""
    # A law's file is named by its year and number. Indexes lie beside them.
    names = sorted(path.relative_to(repository).as_posix() for path in repository.glob("data/xml/156b/[0-9]*.xml"))
    third = (name for name in names if int(hash_text(name)[:16], 16) % 3 == 0)
    write_sections(out, (section for name in third for section in law_sections(repository / name)))


def law_sections(path: Path) -> Iterator[Section]:
    """Each article's name and sentences, without its numbering and footnotes."""
    for article in ElementTree.parse(path).iter("art"):
        body = " ".join("".join(sentence.itertext()) for sentence in article.iter("sen"))
        yield Section(article.findtext("name", "").strip().rstrip("."), body)
