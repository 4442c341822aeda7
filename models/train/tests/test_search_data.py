"""Makes the search collections from invented samples."""

import json

from kvisl_train.data.search import Section, write_sections

# Just long enough to be a document.
BODY = " ".join(["blúr"] * 20) + "."


def collection_of(tmp_path, *sections):
    write_sections(tmp_path / "law.json", (Section(*section) for section in sections))
    return json.loads((tmp_path / "law.json").read_bytes())


def test_a_section_needs_a_heading_and_enough_text(tmp_path):
    padded = BODY[:-1].replace(" ", " \n ")
    assert collection_of(tmp_path, (" ", BODY), ("Glump", padded), (" Snak\n blip ", f"{padded}.\n")) == {
        "documents": [BODY],
        "queries": [{"query": "Snak blip", "relevant": [0]}],
    }


def test_a_common_heading_is_no_query_but_its_sections_are_documents(tmp_path):
    headings = ["Snak", "Glump", "Snak", "Glump", "Snak"]
    assert collection_of(tmp_path, *((heading, BODY) for heading in headings)) == {
        "documents": [BODY] * 5,
        "queries": [{"query": "Glump", "relevant": [1, 3]}],
    }


def test_a_german_question_points_to_its_paragraph_across_articles(convert):
    def paragraph(context, *questions):
        return {"context": context, "qas": [{"question": question} for question in questions]}

    articles = [[paragraph("Blöp.", "Wer?", "Wo?"), paragraph("Glump.")], [paragraph("Zork.", "Wer?")]]
    sample = json.dumps({"data": [{"paragraphs": paragraphs} for paragraphs in articles]})
    [made] = convert("search/de-questions.json.gz", {"xquad": {"xquad.de.json": sample}})
    assert json.loads(made) == {
        "documents": ["Blöp.", "Glump.", "Zork."],
        "queries": [
            {"query": "Wer?", "relevant": [0]},
            {"query": "Wo?", "relevant": [0]},
            {"query": "Wer?", "relevant": [2]},
        ],
    }


def test_german_law_has_only_the_named_sections(convert):
    blocks = [
        f"# Blöpgesetz\n\n{BODY}",
        f"### § 1 Glump; Zork\n\n(1) Nach\n§ 2a gilt:\n\n{BODY}",
        f"## Titel 2 - Blippen\n\n{BODY}",
        f"### § 2\n\n{BODY}",
        f"###### § 2a Blöpfrist\n\n{BODY}",
        "### § 3 (weggefallen)\n",
    ]
    [made] = convert("search/de-law.json.gz", {"gesetze": {"b/bgb/index.md": "\n\n".join(blocks)}})
    assert json.loads(made) == {
        "documents": [f"(1) Nach § 2a gilt: {BODY}", BODY],
        "queries": [{"query": "Glump; Zork", "relevant": [0]}, {"query": "Blöpfrist", "relevant": [1]}],
    }


def test_icelandic_law_has_an_articles_sentences_and_no_footnotes(convert):
    law = f"""<law><name>Lög um snak</name><chapter>
        <art><nr-title>1. gr.</nr-title><name>Snakgjald.</name>
            <subart><sen>Glúmpa:</sen><numart><nr-title>a.</nr-title><sen>{BODY}</sen></numart></subart>
            <footnotes><footnote><footnote-sen>L. 1/2999.</footnote-sen></footnote></footnotes>
        </art>
        <art><subart><numart><name>Blúr.</name><sen>{BODY}</sen></numart></subart></art>
    </chapter></law>"""
    [made] = convert("search/is-law.json.gz", {"lagasafn": {"data/xml/156b/2999.4.xml": law}})
    assert json.loads(made) == {"documents": [f"Glúmpa: {BODY}"], "queries": [{"query": "Snakgjald", "relevant": [0]}]}


def test_icelandic_law_is_a_fixed_third_of_the_laws(convert):
    names = [*(f"2999.{number}" for number in range(1, 10)), "index", "problems", "references"]
    files = {f"data/xml/156b/{name}.xml": f"<art><name>{name}</name><sen>{BODY}</sen></art>" for name in names}
    [made] = convert("search/is-law.json.gz", {"lagasafn": files})
    assert [query["query"] for query in json.loads(made)["queries"]] == ["2999.4", "2999.5", "2999.7", "2999.8"]
