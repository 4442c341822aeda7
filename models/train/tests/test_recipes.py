"""Builds each kind of model from a manifest. KVISL_BIN names the `kvisl` program, built with the feature `onnx`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from kvisl_train.__main__ import command_line, with_default_target
from kvisl_train.cli import evaluate, kvisl
from kvisl_train.data import Data
from kvisl_train.recipes import Language

BASE_WORDS = ["bátur", "fiskur", "hestur", "sjór", "þorskur", "maður", "og", "súpa"]
TREES = [*BASE_WORDS, "[fiski bátur]", "[sjó maður]", "[hesta maður]"]
SENTENCES = '# doc = 1\nhestr\thestur\nog\tog\nmaður\tmaður\n\n"\t"\n#tag\t#tag\nfiskr\tfiskur\nog\tog\nbátur\tbátur\n'
TREEBANK = "1\thestur\t_\t_\t_\t_\t2\tnsubj\t_\t_\n2\tsefur\t_\t_\t_\t_\t0\troot\t_\t_\n\n" * 20
MANIFEST = {
    "letters": {"aliases": ["ø=ó"], "plain": ["á=a", "ó=o", "ú=u", "ð=d", "þ=th"]},
    "splitter": {
        "recipe": {
            "trees": "$DATA/train.tsv",
            "held_out": "$DATA/test.tsv",
            "shipped_trees": "$DATA/test.tsv",
            "train": "--epochs 300",
        }
    },
    "speller": {"recipe": {"count": "--trees $DATA/train.tsv", "train": "--sentences $DATA/train.norm"}},
    "parser": {"recipe": {"prepare": "$DATA/train.conllu", "train": "--hidden 16 --layers 1 --mlp 64 --batch 8"}},
}


def rows(trees):
    return "".join(f"{tree.strip('[]').replace(' ', '')}\t{tree}\n" for tree in trees)


@pytest.fixture
def language(tmp_path):
    data = tmp_path / "my data"
    data.mkdir()
    files = {"train.tsv": rows(TREES), "test.tsv": rows(["[þorska súpa]"]), "train.norm": SENTENCES}
    for name, text in (files | {"train.conllu": TREEBANK}).items():
        (data / name).write_text(text, encoding="utf-8")
    return Language("xx", MANIFEST, Data(data, tmp_path / "made", None), tmp_path / "work")


def installed(model):
    assert model.with_suffix(".fingerprint").read_text(encoding="utf-8") == kvisl("fingerprint", model)
    return model


def test_only_the_shipped_splitter_learns_the_held_out_words(language, tmp_path):
    language.build_splitter(tmp_path, [], shipped=True)
    language.build_splitter(tmp_path, ["--epochs=1"], shipped=False)
    shipped = installed(tmp_path / "splitter.kvisl")
    assert installed(tmp_path / "measured.kvisl").stat().st_size < shipped.stat().st_size
    assert kvisl("leaves", "--model", shipped, "þorskasúpa", "sjømaður") == "þorska\tsúpa\nsjø\tmaður\n"
    assert (tmp_path / "network.onnx").read_bytes() != (tmp_path / "measured.onnx").read_bytes()
    assert language.splitter_recipe(shipped=False).corpus == [tmp_path / "my data/train.tsv"]


def test_the_speller_learns_and_is_the_same_however_its_file_was_saved(language, tmp_path):
    language.build_speller(tmp_path, [])
    model = installed(tmp_path / "spelling.kvisl")
    for typed, meant in {"thorskur": "þorskur", "hestr": "hestur", "maður": "maður"}.items():
        assert json.loads(kvisl("suggest", "--model", model, "--json", typed))[0]["text"] == meant
    (tmp_path / "my data/train.norm").write_text(SENTENCES, encoding="utf-8-sig", newline="\r\n")
    language.build_speller(tmp_path / "again", [])
    assert (tmp_path / "again/spelling.kvisl").read_bytes() == model.read_bytes()


def test_the_parser_learns(language, tmp_path):
    language.build_parser(tmp_path, ["--epochs=10"])
    parsed = kvisl("parse", "--model", installed(tmp_path / "parser.kvisl"), "hestur sefur")
    assert [row.split("\t")[6:8] for row in parsed.splitlines()[1:3]] == [["2", "nsubj"], ["0", "root"]]


def test_a_recipe_that_lacks_a_step_names_it(language, tmp_path):
    bare = Language("xx", {"splitter": {}}, language.data, language.work)
    with pytest.raises(SystemExit, match=r"models/xx/language.toml has no `trees` under \[splitter.recipe\]"):
        bare.build_splitter(tmp_path, [], shipped=False)


def test_a_language_alone_means_its_splitter_and_other_options_go_to_the_trainer():
    options, rest = command_line().parse_known_args(with_default_target(["is", "--epochs", "3", "--shipped"]))
    assert (options.target, options.shipped, rest) == ("splitter", True, ["--epochs", "3"])


def test_a_model_that_the_language_lacks_is_refused():
    command = [sys.executable, "-m", "kvisl_train", "en", "splitter"]
    finished = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True, check=False)
    assert finished.returncode == 2
    assert "invalid choice: 'splitter'" in finished.stderr


def ranked(language, folder, headwords):
    """A model in which `fisk` is a noun and a verb, equally often in text.tsv."""
    data = folder / "my data"
    readings = "fisk\tfisk\tfiskur/noun\nfisk\tfisk\tfiska/verb\nég\tég\tég/pronoun\num\tum\tum/preposition\n"
    (data / "train.tsv").write_text(rows(TREES) + readings, encoding="utf-8")
    (data / "lexicon.tsv").write_text("fisk\tfiskur\tnoun\tNumber=Sing|Case=Acc\n", encoding="utf-8")
    sentences = "ég\tég\tpronoun\nfisk\tfiska\tverb\tscored\n\num\tum\tpreposition\nfisk\tfiskur\tnoun\tscored\n\n"
    (data / "text.tsv").write_text(sentences * 10, encoding="utf-8")
    recipe = {"trees": "$DATA/train.tsv", "prepare": "--lexicon $DATA/lexicon.tsv", "headwords": headwords}
    Language("xx", {"splitter": {"recipe": recipe}}, language.data, language.work).build_splitter(
        folder, [], shipped=True
    )
    return installed(folder / "splitter.kvisl")


def test_the_ranker_learns_headwords_from_the_sentence(language, tmp_path):
    model = ranked(language, tmp_path, "--text $DATA/text.tsv")
    figures = evaluate("--text", tmp_path / "my data/text.tsv", "--model", model)
    assert (figures["headwords in text"], figures["headwords of words alone"]) == (100, 50)
    lemmas = json.loads(kvisl("lemmas", "--json", "--model", model, "fisk"))
    assert {lemma["lemma"]: lemma.get("grammar") for lemma in lemmas} == {
        "fiskur": ["Case=Acc|Number=Sing"],
        "fiska": None,
    }


@pytest.mark.parametrize(("headword", "word_class"), [("fiskur", "noun"), ("fiska", "verb")])
def test_a_usual_reading_settles_what_counts_leave_open(language, tmp_path, headword, word_class):
    (tmp_path / "my data/usual.tsv").write_text(f"fisk\t{headword}\t{word_class}\n", encoding="utf-8")
    model = ranked(language, tmp_path, "--usual $DATA/usual.tsv")
    assert json.loads(kvisl("lemmas", "--json", "--model", model, "fisk"))[0]["lemma"] == headword
