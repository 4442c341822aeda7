"""Writes search collections: documents, and queries with the documents that answer them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from .tables import write_json

# In characters. A shorter section, such as a note that it was repealed, says too little to be searched for.
SHORTEST_BODY = 100
# A heading that more sections share, such as "Definitions", points to none of them.
MOST_RELEVANT = 2


class Query(NamedTuple):
    query: str
    # Indices of documents.
    relevant: list[int]


class Section(NamedTuple):
    heading: str
    body: str


def write_collection(path: Path, documents: Sequence[str], queries: Iterable[Query]) -> None:
    collection = {"documents": documents, "queries": [query._asdict() for query in queries]}
    write_json(path, collection)


def write_sections(path: Path, sections: Iterable[Section]) -> None:
    """Each body is a document, and its heading is a query that should find it."""
    documents: list[str] = []
    relevant: dict[str, list[int]] = {}
    for section in sections:
        heading, body = (" ".join(text.split()) for text in section)
        if heading and len(body) >= SHORTEST_BODY:
            relevant.setdefault(heading, []).append(len(documents))
            documents.append(body)
    queries = (Query(heading, indices) for heading, indices in relevant.items() if len(indices) <= MOST_RELEVANT)
    write_collection(path, documents, queries)
