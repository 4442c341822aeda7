"""Makes the German data files from the sources in language.toml. docs/data.md describes them."""

import hashlib
import json
import re
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from kvisl_train.data import converter
from kvisl_train.data.running_text import Token, write_text
from kvisl_train.data.search import Query, Section, write_collection, write_sections
from kvisl_train.data.tables import Row, copy_file, read_lines, read_rows, write_rows
from kvisl_train.data.treebanks import read_sentences, tokens
from kvisl_train.data.wordfreq import zipf_rows

# This script is loaded by its path, so the package beside it cannot be imported relatively.
sys.path.append(str(Path(__file__).parents[2]))

from models.de.lexicon import morfologik, morphy, wiktionary
from models.de.lexicon.function_words import settle_function_words
from models.de.lexicon.nouns import add_nouns
from models.de.lexicon.participles import settle_participles
from models.de.lexicon.pruning import drop_rare, drop_variant_spellings
from models.de.lexicon.words import Frequencies, rows_of

# Named among the lexicon's needs, so that a change to its code makes it again.
LEXICON_CODE = [f"$MODELS/de/lexicon/{path.name}" for path in sorted(Path(__file__).parent.glob("lexicon/*.py"))]
PATTERN_RANKS = ("primary", "secondary")
BASE_WORD_CLASSES = {"Substantiv", "Verb", "Adjektiv"}
COMPOUNDING = {"Komposition", "Zusammenrückung"}
WITHOUT_UMLAUTS = str.maketrans("äöü", "aou")
# A modifier may lose an ending (Erd-e, pinkel-n) and gain a link (Kind-er).
ENDINGS = ("", "a", "e", "n", "en", "ie", "um", "ieren")
LINKS = ("", "e", "n", "s", "en", "er", "es", "ns", "ens")

# Each case-folded form's lemmas, with their Morphy tags.
type Readings = dict[str, set[tuple[str, str]]]


@converter(needs=["german-nouns"], makes=["de/nouns.csv.gz"])
def nouns(wheel: Path, out: Path) -> None:
    copy_file(wheel / "german_nouns/nouns.csv", out)


@converter(needs=["german-pos-dict"], makes=["de/german.dict"])
def dictionary(repository: Path, out: Path) -> None:
    copy_file(repository / "src/main/resources/org/languagetool/resource/de/german.dict", out)


@converter(
    needs=[
        "$DATA/de/german.dict",
        "$DATA/de/nouns.csv.gz",
        "$DATA/de/frequencies.tsv.gz",
        "$MODELS/de/function-words.tsv",
        *LEXICON_CODE,
    ],
    makes=["de/forms.tsv.gz"],
)
def forms(automaton: Path, noun_table: Path, zipf_values: Path, function_words: Path, *rest: Path) -> None:
    *_, out = rest
    counts = Frequencies(read_rows(zipf_values))
    words = morphy.read_words(morfologik.read_entries(automaton))
    wiktionary_words = wiktionary.read_words(read_lines(noun_table))
    drop_variant_spellings(words, wiktionary_words)
    settle_participles(words, counts)
    settle_function_words(words, read_rows(function_words))
    add_nouns(words, wiktionary_words, counts)
    drop_rare(words, counts)
    write_rows(out, rows_of(words))


@converter(needs=["wordfreq"], makes=["de/frequencies.tsv.gz"])
def frequencies(wheel: Path, out: Path) -> None:
    write_rows(out, zipf_rows(wheel, "de"))


@converter(needs=["trennmuster"], makes=[f"de/{rank}.pat.txt.gz" for rank in PATTERN_RANKS])
def patterns(package: Path, *outs: Path) -> None:
    autotype = package / "usr/share/texlive/texmf-dist/tex/lualatex/autotype"
    for rank, out in zip(PATTERN_RANKS, outs, strict=True):
        copy_file(autotype / f"autotype-hyph-de-1996-{rank}.pat.txt", out)


@converter(needs=["wikdict-compound", "dwdsmor", "$MODELS/de/prefixes.txt"], makes=["de/test.tsv", "de/dev.tsv"])
def gold(wikdict: Path, dwdsmor: Path, prefix_list: Path, test: Path, dev: Path) -> None:
    """Two-part compound nouns from Wikidata and DWDS, and base words from DWDS, where the two do not disagree."""
    prefixes = set(read_lines(prefix_list))
    analyses = [(word, parts) for word, *parts in read_rows(wikdict / "tests/wikidata/wikidata_grouped_de.tsv")]
    base_words, compounded = set(), set()
    for word, word_class, parts in dwds_entries(dwdsmor / "lexicon/open/wb/open.xml"):
        if parts is not None:
            analyses.append((word, parts))
            compounded.add(word)
        elif word_class in BASE_WORD_CLASSES:
            base_words.add(word)

    readings: dict[str, list[Row]] = {word: [(word, word, word, "")] for word in base_words - compounded}
    for word, parts in analyses:
        if row := compound_row(word, parts, prefixes):
            readings.setdefault(word, []).append(row)
    agreed = sorted(rows[0] for word, rows in readings.items() if word.isalpha() and len({row[1] for row in rows}) == 1)
    for third, out in enumerate([test, dev]):
        write_rows(out, (row for row in agreed if third_of(row[0]) == third))


def dwds_entries(path: Path) -> Iterator[tuple[str, str, list[str] | None]]:
    """Each lemma, its class and, if it is a compound, its parts."""
    for article in ElementTree.parse(path).getroot():
        links = next((links for links in article.iterfind("{*}Verweise") if links.get("Typ") in COMPOUNDING), None)
        parts = None if links is None else [link.findtext("{*}Ziellemma", "") for link in links]
        yield article.findtext(".//{*}Schreibung", ""), article.findtext(".//{*}Wortklasse", ""), parts


def compound_row(word: str, parts: Sequence[str], prefixes: set[str]) -> Row | None:
    """None unless the word is a noun that a modifier and a noun spell. Capitals tell `Post` from the prefix `post`."""
    if len(parts) != 2:
        return None
    modifier, head = parts
    first = word.removesuffix(head.lower())
    if word.istitle() and head.istitle() and first != word and modifier not in prefixes and spells(first, modifier):
        return word, f"[{first} {head.lower()}]", word, f"{modifier}+{head}"
    return None


def spells(spelling: str, modifier: str) -> bool:
    spelling, modifier = (text.lower().translate(WITHOUT_UMLAUTS) for text in (spelling, modifier))
    return any(spelling == modifier.removesuffix(ending) + link for ending in ENDINGS for link in LINKS)


def third_of(word: str) -> int:
    """0 is test and 1 is dev. The last third is written nowhere, so that it stays unseen."""
    return int.from_bytes(hashlib.sha256(word.lower().encode()).digest()[:8]) % 3


@converter(needs=["german-gsd", "$DATA/de/german.dict"], makes=["text/de-dev.tsv.gz", "text/de-test.tsv.gz"])
def running_text(treebank: Path, automaton: Path, dev: Path, test: Path) -> None:
    readings: Readings = {}
    for form, lemma, tag in morfologik.read_entries(automaton):
        readings.setdefault(form.casefold(), set()).add((lemma, tag))
    for part, out in (("dev", dev), ("test", test)):
        sentences = read_sentences(treebank / f"de_gsd-ud-{part}.conllu")
        write_text(out, map(tokens, sentences), partial(further_headwords, readings))


def further_headwords(readings: Readings, token: Token) -> set[str] | None:
    """A participle may be its verb or an adjective, and a nominalised adjective may end in -e or -er."""

    def lemmas(form: str, tags: str) -> set[str]:
        return {lemma for lemma, tag in readings.get(form.casefold(), ()) if re.match(tags, tag)}

    nominalised = {lemma + ending for lemma in lemmas(token.text, "SUB:.*:ADJ") for ending in ("", "r")}
    known = lemmas(token.text, "") | nominalised
    if known and token.headword.casefold() not in map(str.casefold, known):
        return None
    if token.word_class == "noun":
        return nominalised
    participles = lemmas(token.text, "PA[12]")
    return participles.union(*(lemmas(participle, "VER:PA[12]") for participle in participles))


@converter(needs=["xquad"], makes=["search/de-questions.json.gz"])
def questions(repository: Path, out: Path) -> None:
    """Each question should find the paragraph that it was asked about."""
    articles = json.loads((repository / "xquad.de.json").read_bytes())["data"]
    paragraphs = [paragraph for article in articles for paragraph in article["paragraphs"]]
    queries = (Query(asked["question"], [index]) for index, each in enumerate(paragraphs) for asked in each["qas"])
    write_collection(out, [paragraph["context"] for paragraph in paragraphs], queries)


@converter(needs=["gesetze"], makes=["search/de-law.json.gz"])
def civil_code(repository: Path, out: Path) -> None:
    write_sections(out, law_sections((repository / "b/bgb/index.md").read_text("utf-8")))


def law_sections(markdown: str) -> Iterator[Section]:
    """Each §, without its number. The notes under the heading of a book or a title belong to none."""
    for block in re.split(r"^#+ ", markdown, flags=re.MULTILINE):
        if section := re.match(r"§ \w+ (.*)\n", block):
            yield Section(section[1], block[section.end() :])
