"""How often search finds what was meant, and says that nothing fits when nothing does. Run with -s for the figures."""

import tomllib
from pathlib import Path

import pytest

from documents.services import finding

HERE = Path(__file__).parent
QUERIES = tomllib.loads((HERE / "queries.toml").read_text())
AMONG_THE_FIRST = 3


@pytest.mark.parametrize("language", QUERIES)
def test_search_finds_most_of_what_is_there_and_little_that_is_not(shared, add_document, language):
    files, demo = shared / "files", HERE.parents[1] / "coaching/ops/demo"
    english = [demo / "handbook.md", demo / "fire-rules.md", *files.glob("handbooks/*"), *files.glob("text/*.md")]
    paths = english if language == "english" else [HERE / "sources/verleih.md"]
    editions = [add_document(path.read_bytes(), path.stem, path.name).pk for path in paths]
    queries = QUERIES[language]["held_out"]
    found = {query: [each.hit.text for each in finding.find(query, editions)] for query in queries}
    answered = {query: words for query, words in queries.items() if words}
    missed = [query for query, words in answered.items() if words not in " ".join(found[query][:AMONG_THE_FIRST])]
    invented = [query for query, words in queries.items() if not words and found[query]]
    unrelated = len(queries) - len(answered)
    print(f"\nMissed, of {len(answered)}: {missed}\nGiven hits, of {unrelated} unrelated: {invented}")
    assert len(missed) <= len(answered) / 3 and len(invented) <= unrelated / 5
