"""Runs each language's converters on invented samples. KVISL_BIN names the `kvisl` program."""

import gzip
import json
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import msgpack
import pytest
import torch
from icegrams.ngrams import NgramStorage
from safetensors.torch import save

from kvisl_train.data.converters import read_converters
from kvisl_train.data.running_text import write_text
from kvisl_train.data.sources import Source
from kvisl_train.data.tables import read_lines
from kvisl_train.data.treebanks import tokens
from kvisl_train.manifests import MODELS, read_manifests

MANIFESTS = read_manifests()
CONVERTERS = {tag: read_converters(MODELS / tag / "convert.py") for tag in MANIFESTS}
MADE = {name for converters in CONVERTERS.values() for converter in converters for name in converter.makes}
AUTOTYPE = "usr/share/texlive/texmf-dist/tex/lualatex/autotype/autotype-hyph-de-1996"


@pytest.mark.parametrize("tag", MANIFESTS)
def test_every_data_file_of_a_recipe_has_a_converter(tag):
    recipes = [table["recipe"] for table in MANIFESTS[tag].values() if isinstance(table, dict) and "recipe" in table]
    names = re.findall(r"\$DATA/([\w./-]+)", json.dumps(recipes))
    assert [name for name in names if not any(Path(made).is_relative_to(name) for made in MADE)] == []


@pytest.mark.parametrize("tag", MANIFESTS)
def test_every_source_is_pinned_and_used(tag):
    tables = MANIFESTS[tag].get("sources", {})
    assert tables.keys() == {need for converter in CONVERTERS[tag] for need in converter.needs if "$" not in need}
    for name, table in tables.items():
        assert re.fullmatch("[0-9a-f]{64}", Source.parse(name, table).sha256)
        assert all(re.fullmatch("[0-9a-f]{40}", table[field]) for field in table.keys() & {"commit", "revision"})


@pytest.mark.parametrize(
    ("name", "source", "path"),
    [
        ("de/nouns.csv.gz", "german-nouns", "german_nouns/nouns.csv"),
        *((f"de/{rank}.pat.txt.gz", "trennmuster", f"{AUTOTYPE}-{rank}.pat.txt") for rank in ("primary", "secondary")),
        ("en/words.txt", "wamerican", "usr/share/dict/american-english"),
        *((f"spelling/en-{part}.norm.gz", "multilexnorm", f"data/raw/{part}.norm") for part in ("train", "test")),
        *(
            (f"treebanks/en-ewt-{part}.conllu.gz", "english-ewt", f"en_ewt-ud-{part}.conllu")
            for part in ("dev", "test")
        ),
        ("treebanks/en-tweebank-test.conllu.gz", "tweebank", "converted/en-ud-tweet-test.fixed.conllu"),
    ],
)
def test_a_file_that_needs_no_change_is_copied_from_the_right_path(convert, name, source, path):
    paths = next(each["sources"][source]["paths"] for each in MANIFESTS.values() if source in each.get("sources", {}))
    assert convert(name, {source: {each: f"from\n{each}\n" for each in paths}}) == ["from", path]


@pytest.mark.parametrize(
    ("tag", "rows"), [("de", ["zork\t8.99", "blöp\t8.97"]), ("en", ["zork\t8.99", "zork's\t8.97", "blöp\t8.97"])]
)
def test_wordfreq_gives_words_and_zipf_values(convert, tag, rows):
    bands = [{"format": "cB", "version": 1}, [], ["zork", "00"], [], ["zork's", "z.b", "blöp"]]
    wheel = {f"wordfreq/data/large_{tag}.msgpack.gz": gzip.compress(msgpack.dumps(bands))}
    assert convert(f"{tag}/frequencies.tsv.gz", {"wordfreq": wheel}) == rows


def conllu(*words):
    """A word is its form, or its id, form and notes."""
    rows = [(str(index), word, "_") if isinstance(word, str) else word for index, word in enumerate(words, 1)]
    lines = ["\t".join([index, form, *"_" * 7, notes]) for index, form, notes in rows]
    return "\n".join([f"# text = {' '.join(row[1] for row in rows)}", *lines, "", ""])


def test_english_web_text_takes_its_corrections_from_the_treebank(convert):
    first = conllu(("1-2", "Zorks", "_"), ("1", "Zork", "_"), ("2", "s", "CorrectForm='s|SpaceAfter=No"))
    files = {"en_ewt-ud-train.conllu": first + conllu("#", ("1.1", "is", "_"))}
    files |= {"en_ewt-ud-dev.conllu": "", "en_ewt-ud-test.conllu": ""}
    assert convert("spelling/en-ewt-train.norm.gz", {"english-ewt": files}) == ["Zork\tZork", "s\t's", "", "#\t#", ""]


def test_english_vectors_keep_whole_words_and_their_distances(convert):
    pieces = ["[UNK]", "zork", "##s", "zorp", "7", "blip"]
    vocabulary = {piece: index for index, piece in enumerate(pieces)}
    model = {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##"}
    tokenizer = {"version": "1.0", "model": {**model, "max_input_chars_per_word": 100, "vocab": vocabulary}}
    table = torch.tensor([[0.0, 0], [1, 0], [5, 5], [1, 1], [7, 7], [9, 0]])
    files = {"tokenizer.json": json.dumps(tokenizer), "model.safetensors": save({"word_embeddings.weight": table})}
    rows = [line.split() for line in convert("en/vectors.vec", {"distilbert": files})]
    assert [row[0] for row in rows] == ["zork", "zorp", "blip"]
    zork, zorp, blip = torch.tensor([[float(number) for number in row[1:]] for row in rows])
    assert float(zork.dist(blip) / zork.dist(zorp)) == pytest.approx(8, rel=0.05)


def dwds_article(word, word_class, formation=None, *parts):
    links = "".join(f"<Verweis><Ziellemma>{part}</Ziellemma></Verweis>" for part in parts)
    form = f"<Formangabe><Schreibung>{word}</Schreibung><Grammatik><Wortklasse>{word_class}</Wortklasse></Grammatik>"
    return f'<Artikel>{form}</Formangabe><Verweise Typ="{formation}">{links}</Verweise></Artikel>'


def test_german_gold_has_two_thirds_of_the_agreed_compounds_and_base_words(convert):
    # Of these words, only the first hashes to the last third.
    wikidata = [
        "Quarkturm\tQuark\tTurm",
        "Quallensofa\tQualle\tSofa",
        "Gnomsofa\tGnom\tSofa",
        "Postmops\tPost\tMops",
        "Würmerharfe\tWurm\tHarfe",
        "Urqualle\tur\tQualle",
        "Mopsheit\tMops\theit",
        "Mondquark\tSonne\tQuark",
        "Zwirbelgnom\tZwirbel\tGnom",
    ]
    articles = [
        dwds_article("Tintengnom", "Substantiv", "Komposition", "Tinte", "Gnom"),
        dwds_article("Zwirbelgnom", "Substantiv"),
        dwds_article("Mopsung", "Substantiv", "Derivation", "mopsen", "-ung"),
        dwds_article("gnomen", "Verb"),
        dwds_article("quarkblau", "Adjektiv", "Komposition", "Quark", "blau"),
        dwds_article("gnomwärts", "Adverb"),
    ]
    samples = {
        "wikdict-compound": {"tests/wikidata/wikidata_grouped_de.tsv": "\n".join(wikidata)},
        "dwdsmor": {"lexicon/open/wb/open.xml": f'<DWDS xmlns="urn:sample">{"".join(articles)}</DWDS>'},
    }
    assert convert("de/test.tsv", samples) == [
        "Postmops\t[Post mops]\tPostmops\tPost+Mops",
        "Quallensofa\t[Quallen sofa]\tQuallensofa\tQualle+Sofa",
        "Tintengnom\t[Tinten gnom]\tTintengnom\tTinte+Gnom",
    ]
    assert convert("de/dev.tsv", samples) == [
        "Gnomsofa\t[Gnom sofa]\tGnomsofa\tGnom+Sofa",
        "Mopsung\tMopsung\tMopsung\t",
        "Würmerharfe\t[Würmer harfe]\tWürmerharfe\tWurm+Harfe",
        "gnomen\tgnomen\tgnomen\t",
    ]


def loka_ord_entry(word, *forms, parts=(), category="nafnorð"):
    links = [{"mynd": part, "samsetning": "stofn", "kennistrengur": part} for part in parts[:-1]]
    links += [{"kennistrengur": part} for part in parts[-1:]]
    return {"orð": word, "flokkur": category, "samsett": links, "et": forms, "kennistrengur": word}


def loka_ord(*entries):
    files = {f"lokaord/database/data/{index}.json": json.dumps(entry, indent=1) for index, entry in enumerate(entries)}
    return {"loka-ord": files}


def test_the_icelandic_lexicon_has_a_word_a_line(convert):
    samples = loka_ord({"orð": "blúr", "hash": "0"}, {"skammstöfun": "bl."}, {"orð": "snøk"})
    assert convert("is/loka-ord.jsonl.gz", samples) == ['{"orð":"blúr"}', '{"orð":"snøk"}']


def test_icelandic_gold_has_each_form_of_one_tree_once(convert):
    samples = loka_ord(
        loka_ord_entry("blúr"),
        loka_ord_entry("snak", "snaki", "snaks"),
        loka_ord_entry("sam"),
        loka_ord_entry("blúrsnak", "blúrsnaki", "blúrsnaks", parts=["blúr", "snak"]),
        loka_ord_entry("samsnak", parts=["sam", "snak"]),
        loka_ord_entry("blúrsnaks"),
        loka_ord_entry("Glúmpa", category="sérnafn"),
    )
    train, dev, test = (convert(f"is/{part}.tsv.gz", samples) for part in ("train", "dev", "test"))
    assert "glúmpa\tglúmpa\tglúmpa\t" in train
    assert sorted(row for row in train + dev + test if row.startswith(("blúrs", "sams"))) == [
        "blúrsnak\t[blúr snak]\tblúrsnak\tblúr+snak",
        "blúrsnaki\t[blúr snaki]\tblúrsnak\tblúr+snak",
        "samsnak\t[sam snak]\tsamsnak\tsam+snak",
    ]


def test_icelandic_frequencies_are_those_of_words(convert, tmp_path):
    # The format cannot hold just a few n-grams.
    numbers = [f"{number}\t{number + 1}\t.\t1" for number in range(3000)]
    trigrams = ["\t\tBlúr\t2", "Blúr\tsnak-blúr\t.\t5", "Blúr\t12\t-\t3", *numbers]
    (tmp_path / "trigrams.tsv").write_text("".join(f"{row}\n" for row in trigrams), encoding="utf-8")
    NgramStorage().compress(str(tmp_path / "trigrams.tsv"), str(tmp_path / "trigrams.bin"), add_all_bigrams=True)
    wheel = {"icegrams_data/trigrams.bin": (tmp_path / "trigrams.bin").read_bytes()}
    assert convert("is/frequencies.tsv.gz", {"icegrams-data": wheel}) == ["Blúr\t10", "snak-blúr\t5"]


def tei(*sentences):
    return f'<TEI xmlns="urn:sample"><p>{"".join(f"<s>{sentence}</s>" for sentence in sentences)}</p></TEI>'


def revision(written, corrected, *codes):
    written, corrected = ("".join(f"<w>{word}</w>" for word in text.split()) for text in (written, corrected))
    errors = "".join(f'<error xtype="{code}"/>' for code in codes)
    sides = f"<original>{written}</original><corrected>{corrected}</corrected>"
    return f"<revision>{sides}<errors>{errors}</errors></revision>"


def test_icelandic_sentences_keep_each_revision_in_one_row(convert):
    sentence = f"<hi><w>Blúr</w></hi>{revision('snak ur', 'snakur', 'a', 'b')}{revision('', 'og', 'c')}<w/><c>.</c>"
    samples = {"error-corpus": {"data/news/one.xml": tei(sentence, ""), "testCorpus/two.xml": tei("<w>Snak</w>")}}
    train, test = (convert(f"spelling/is-{part}.norm.gz", samples) for part in ("train", "test"))
    assert train == ["# doc = data/news/one", "Blúr\tBlúr\t_", "snak ur\tsnakur\ta|b", "\tog\tc", ".\t.\t_", ""]
    assert test == ["# doc = testCorpus/two", "Snak\tSnak\t_", ""]


def test_icelandic_words_are_misspellings_and_the_test_has_none_from_training(convert):
    seen, unseen = revision("Blur", "Blúr", "missing-accent"), revision("snakk", "snak", "extra-letter", "nonword")
    others = [revision("snak", "snaki", "agreement"), revision("a b", "ab", "nonword"), revision("a", "A", "nonword")]
    samples = {
        "error-corpus": {"data/one.xml": tei(seen, seen, *others), "testCorpus/two.xml": tei(seen, unseen, unseen)},
        "specialized-error-corpora": {"iceErrorCorpusL2/data/three.xml": tei(revision("glymp", "glimp", "y4i"))},
    }
    train, test = (convert(f"spelling/is-words-{part}.tsv", samples) for part in ("train", "test"))
    assert train == ["blur\tblúr\tmissing-accent", "blur\tblúr\tmissing-accent", "glymp\tglimp\ty4i"]
    assert test == ["snakk\tsnak\textra-letter|nonword"]


def test_the_icelandic_treebank_trains_on_no_dev_or_test_sentence(convert):
    parts = {"train": conllu("Blúr", "snakar"), "dev": conllu("Glúmpa"), "test": conllu("Snak", "!")}
    samples = {
        "icelandic-gc": {f"is_gc-ud-{part}.conllu": parts[part] for part in ("dev", "test")},
        "greynir-corpus": {"CoNLLU/devset/one.conllu": "".join(parts.values())},
    }
    for part, text in parts.items():
        assert convert(f"treebanks/is-gc-{part}.conllu.gz", samples) == text.splitlines()


def test_a_treebank_becomes_running_text_with_its_contractions_as_written(tmp_path):
    sentence = [
        ("# text = Zum Zork blippt 3. Glump",),
        ("1-2", "Zum", "_", "_"),
        ("1", "Zu", "zu", "ADP"),
        ("2", "dem", "der", "DET"),
        ("3", "Zork", "Zork", "NOUN"),
        ("3.1", "ist", "sein", "AUX"),
        ("4", "blippt", "blippen", "VERB"),
        ("5", "3.", "3.", "ADJ"),
        ("6", "Glump", "Glumpe", "NOUN"),
    ]
    further = {"Zork": ["Zork"], "blippt": ["geblippt"], "3.": [], "Glump": None}
    write_text(tmp_path / "text.tsv", [tokens(sentence)], lambda token: further[token.text])
    assert list(read_lines(tmp_path / "text.tsv")) == [
        "Zum\tZum\tpreposition\t",
        "Zork\tZork\tnoun\tscored",
        "blippt\tblippen geblippt\tverb\tscored",
        "3.\t3.\tadjective\t",
        "Glump\tGlumpe\tnoun\t",
        "",
    ]


@pytest.fixture
def icelandic_text(convert, monkeypatch):
    """Gives a part of the running text, from GreynirCorpus files and an invented BÍN."""
    readings = {
        "snakað": [("snaka", "so", "GM-SAGNB"), ("snakaður", "lo", "FSB-HK-NFET")],
        "blúrum": [("blúr", "kk", "ÞGFFT"), ("blúrar", "kk", "ÞGFFT")],
        "blúrar": [("blúrar", "kk", "NFFT")],
    }

    def lookup(form):
        return form, [SimpleNamespace(ord=word, ofl=kind, mark=slot) for word, kind, slot in readings.get(form, [])]

    monkeypatch.setitem(sys.modules, "islenska", SimpleNamespace(Bin=lambda **_: SimpleNamespace(lookup=lookup)))
    return lambda part, files: convert(f"text/is-{part}.tsv.gz", {"greynir-gold": files})


@pytest.mark.parametrize(
    ("terminal", "rows"),
    [
        ("(no_et_nf_kk\n  Glúmpur\n  (lemma glúmpur) (exp_seg glúmp-ur))", ["Glúmpur\tglúmpur\tnoun\tscored"]),
        ("(no_et_þf_kvk Glúmpu (lemma Glúmpa))", ["Glúmpu\tGlúmpa\tname\t"]),
        ("(person_nf_kk Blúr Snakson (lemma Blúr Snakson))", ["Blúr\t_\tname\t", "Snakson\t_\tname\t"]),
        ("(ártal árið 1234 (lemma árið 1234))", ["árið\t_\t\t", "1234\t_\t\t"]),
        (r"(grm \() (grm &#41;)", ["(\t(\t\t", ")\t)\t\t"]),
        ("(so_0_sagnb snakað (lemma snaka))", ["snakað\tsnaka snakaður\tverb\tscored"]),
        ("(lo_et_nf_hk snakað (lemma snakaður))", ["snakað\tsnakaður snaka\tadjective\tscored"]),
        ("(no_ft_þgf_kk blúrum (lemma blúr))", ["blúrum\tblúr blúrar\tnoun\tscored"]),
        ("(no_ft_þgf_kk blúrum (lemma blúrum))", ["blúrum\tblúrum\tnoun\t"]),
    ],
)
def test_icelandic_text_is_scored_where_the_lexicon_allows(icelandic_text, terminal, rows):
    tree = f"( (META (ID-LOCAL one.psd,.1) (COMMENT ))\n  (S0 (NP {terminal})))\n\n"
    assert icelandic_text("test", {"testset/psd/corpus_01.gld": tree * 2}) == [*rows, ""] * 2


def test_every_tenth_file_of_icelandic_text_is_dev(icelandic_text):
    files = {f"devset/psd/corpus_{number}.gld": f"( (S0 (tala {number})))" for number in (19, 20, 21)}
    assert icelandic_text("train", files) == ["19\t19\t\t", "", "21\t21\t\t", ""]
    assert icelandic_text("dev", files) == ["20\t20\t\t", ""]


def test_german_text_is_scored_where_the_lexicon_allows(convert, tmp_path, monkeypatch):
    entries = [
        ("geblippt", "blippen", "VER:PA2:SFT"),
        ("geblippt", "geblippt", "PA2:PRD:GRU:VER"),
        ("geblippte", "geblippt", "PA2:NOM:SIN:FEM:GRU:SOL:VER"),
        ("Zorkigen", "Zorkige", "SUB:NOM:PLU:MAS:ADJ"),
        ("Glumps", "Glump", "SUB:GEN:SIN:MAS"),
    ]
    monkeypatch.setattr("models.de.lexicon.morfologik.read_entries", lambda _: entries)
    words = ["geblippte\tgeblippt\tADJ", "Zorkigen\tZorkiger\tNOUN", "Glumps\tGlumps\tNOUN", "Blöps\tBlöp\tNOUN"]
    sentence = "".join(f"{index}\t{word}\n" for index, word in enumerate(words, 1))
    samples = {
        "german-gsd": {"de_gsd-ud-dev.conllu": sentence, "de_gsd-ud-test.conllu": ""},
        "german-pos-dict": {"src/main/resources/org/languagetool/resource/de/german.dict": ""},
    }
    assert convert("text/de-dev.tsv.gz", samples) == [
        "geblippte\tgeblippt blippen\tadjective\tscored",
        "Zorkigen\tZorkiger Zorkige\tnoun\tscored",
        "Glumps\tGlumps\tnoun\t",
        "Blöps\tBlöp\tnoun\tscored",
        "",
    ]
