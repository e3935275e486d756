"""For a question that a trainer wrote: the passages that match it, and a key from them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from assessments.reading.claims import OPENING_VERB, claim_of
from assessments.reading.likeness import shared_words
from assessments.reading.message import Message
from assessments.reading.typed.phrases import find_phrases
from assessments.studio.proposing.examiner import Examiner
from assessments.studio.proposing.gaps import Gap, gaps_in
from assessments.studio.proposing.statements import Statement, statements_of
from coaching.core.text.plain import sentences
from documents import encoders
from documents.services.citations import Places
from documents.services.search import Hit, best_passages, in_order_of_relevance

CHUNKS, STATEMENTS_TO_TRY, SHOWN = 4, 3, 5
SURE = 0.7
# Likeness and the share of the question's words, added up.
ANSWERS_IT = 0.8
# What a question asks for, by its wording. The first that fits decides.
WANTS = {
    (
        r"\bhow (?:many|much|long|often|old|far|soon|late|early|quickly|full)\b|\bpercent|\b(?:maximum|minimum|"
        r"limit|cost|price|fee|rate)\b"
    ): ("figure",),
    r"\bwhen\b|\bwhat (?:time|date|day)\b|\bdeadline\b": ("date", "figure"),
    r"\bwhom?\b": ("role", "address"),
    r"\be-?mail address\b": ("address",),
    r"^(?:why|how|explain|describe)\b|\bwhat (?:should|must|do|happens)\b": (),
    r"": ("name", "definition", "code", "role", "address"),
}


def _matching(question: str, edition_ids: Sequence[int]) -> list[tuple[Statement, Hit]]:
    hits = best_passages(question, edition_ids, CHUNKS)
    held = ((each, hit) for hit in reversed(hits) for each in statements_of([(hit.heading, hit.text)]))
    found = {each.source: (each, hit) for each, hit in held if not each.is_example}
    # A few words alone, such as an entry in a table of contents, say nothing.
    pairs = [pair for text, pair in found.items() if len(text.split()) > 4 or re.search(r"\d", text)]
    texts = [f"{' '.join(each.trail[-1:])}: {each.before} {each.source}" for each, _ in pairs]
    return [pairs[place] for place in in_order_of_relevance(question, texts, encoders.usual())]


def passages_for(question: str, edition_ids: Sequence[int]) -> list[dict[str, Any]]:
    places = Places()
    return [
        {**asdict(hit), **places.of_hit(hit, each.source)} for each, hit in _matching(question, edition_ids)[:SHOWN]
    ]


def with_a_key(node: dict[str, Any], options: Sequence[str], examiner: Examiner) -> dict[str, Any] | None:
    """The node with `fields` and a `source` that pass the publishing check, if the documents seem to answer it."""
    ask, language = node["ask"], examiner.language
    for statement, _ in _matching(ask, examiner.edition_ids)[:STATEMENTS_TO_TRY]:
        text = f"{' '.join(statement.trail[-1:])} {statement.before} {statement.text}"
        if encoders.usual().embedder.cosine(ask, text) + shared_words(ask, text, language) >= ANSWERS_IT:
            for field in _choice_in(statement, options, language) if options else _fields_in(statement, ask, language):
                keyed = node | {"fields": {"answer": field}, "source": statement.source}
                if examiner.passes(keyed):
                    return keyed
    return None


def _choice_in(statement: Statement, options: Sequence[str], language: str) -> Iterator[dict[str, Any]]:
    named = {
        found.value for found in find_phrases(Message.of(statement.text, language), {each: [each] for each in options})
    }
    if len(named) == 1:
        yield {"type": "choice", "options": list(options), "expect": named.pop()}


def _fields_in(statement: Statement, ask: str, language: str) -> Iterator[dict[str, Any]]:
    if OPENING_VERB.match(re.split(r", (?=(?:is|are|do|does|can|may|must|should|will) )", sentences(ask)[-1])[-1]):
        [judged] = encoders.usual().entailer.judge([(statement.text, claim_of(ask))])
        if max(judged.entails, judged.contradicts) >= SURE:
            yield {"type": "boolean", "expect": "yes" if judged.entails > judged.contradicts else "no"}
        return
    kinds = next(kinds for pattern, kinds in WANTS.items() if re.search(pattern, ask, re.I))
    gaps = [gap for gap in gaps_in(statement.text, language) if gap.kind in kinds]
    yield from (gap.field for gap in sorted(gaps, key=lambda gap: -_fit(gap, statement.text, ask, language)))
    if kinds[:1] not in (("figure",), ("date",), ("role",), ("address",)) and not statement.quote:
        yield {"type": "explanation", "expect": [statement.text]}


def _fit(gap: Gap, text: str, ask: str, language: str) -> float:
    """Scores how well a gap answers the question: by being in the unit asked for, and among the question's words."""
    around = " ".join([*text[: gap.start].split()[-4:], *re.split(r"[,;]", text[gap.end :])[0].split()[:12]])
    return (str(gap.field.get("unit", "\0")) in ask.lower()) + shared_words(ask, around, language)
