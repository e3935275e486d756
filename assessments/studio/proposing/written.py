"""What an LLM adds to drafting. Each piece is kept only if code finds it true to a quote from the documents."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.utils.text import slugify

from assessments.llm import drafting
from assessments.reading.likeness import shared_words
from assessments.studio import drafts
from assessments.studio.proposing.blanks import BLANK
from assessments.studio.proposing.examiner import Examiner
from assessments.studio.proposing.questions import Question
from assessments.studio.proposing.rules import IS_A_RULE, rules_in
from assessments.studio.proposing.statements import statements_in
from documents import encoders

NOTE = "An LLM wrote part of this. Read it against the quote."
SUPPORTED, RULED_OUT = 0.7, 0.1
# How alike a quote and what is said to rest on it must be.
ON_TOPIC = 0.4
RULES_FOR_A_ROLE_PLAY = 5


def improved(question: Question, place: int, examiner: Examiner) -> Question:
    """The LLM's question on the same rule, if it passes the checks. Otherwise the same question."""
    if not settings.LLM_MODEL:
        return question
    ways: list[Callable[[Question, Examiner], Question | None]]
    if BLANK in question.ask:
        ways = [_reworded]
    elif question.field["type"] == "explanation":
        ways = [_with_samples]
    else:
        # Every other short question is left as it is, since a quiz needs plain facts too.
        ways = [_why, _scenario] if place % 2 else []
    found = (way(question, examiner) for way in ways)
    return next((each for each in found if each and examiner.passes(each.node("q"), each.answer)), question)


def scenario_for(question: Question, examiner: Examiner) -> Question | None:
    found = _scenario(question, examiner) if settings.LLM_MODEL else None
    return found if found and examiner.passes(found.node("q"), found.answer) else None


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _is_a_question(ask: str) -> bool:
    return ask.endswith("?") and 4 <= len(ask.split()) <= 80 and "_" not in ask


def _entailed(quote: str, claims: Sequence[str]) -> list[float]:
    return [each.entails for each in encoders.usual().entailer.judge([(quote, claim) for claim in claims])]


def _reworded(question: Question, examiner: Examiner) -> Question | None:
    statement = question.statement
    sentence = f"{statement.before} {statement.text}".strip()
    reply = drafting.write(
        drafting.WORDING, topic=" > ".join(statement.trail), sentence=sentence, answer=question.answer
    )
    ask = _tidy(reply["question"]) if reply else ""
    openings = {"number": "how|what|when", "date": "when|date|day"}.get(
        question.field["type"], "what|which|where|who|when"
    )
    asks_for_the_kind = re.search(rf"\b(?:{openings})\b", ask, re.I) or not examiner.language.startswith("en")
    is_faithful = asks_for_the_kind and shared_words(ask, question.ask, examiner.language) >= 0.5
    return replace(question, ask=ask) if _is_a_question(ask) and is_faithful else None


def _scenario(question: Question, examiner: Examiner) -> Question | None:
    quote = question.statement.source
    if not (reply := drafting.write(drafting.SCENARIO, topic=" > ".join(question.statement.trail), rule=quote)):
        return None
    ask, right = _tidy(f"{reply['scene']} {reply['question']}"), _tidy(reply["right"]).rstrip(".")
    offered = list(dict.fromkeys(_tidy(each).rstrip(".") for each in reply["wrong"]))
    support, *chances = _entailed(quote, [right, *offered])
    wrong = [each for each, chance in zip(offered, chances, strict=True) if chance < RULED_OUT]
    is_given_away = shared_words(right, ask, examiner.language) > 0.8
    if support < SUPPORTED or len(wrong) < 2 or is_given_away or not _is_a_question(ask):
        return None
    field = {"type": "choice", "options": sorted([right, *wrong]), "expect": right}
    return (
        replace(question, ask=ask, field=field, answer=right)
        if encoders.usual().embedder.cosine(ask, quote) >= ON_TOPIC
        else None
    )


def _why(question: Question, examiner: Examiner) -> Question | None:
    statement = question.statement
    passage = f"{statement.text} {statement.after}"
    if not statement.after or not (reply := drafting.write(drafting.WHY, rule=statement.text, passage=passage)):
        return None
    quote, ask, reason = (_tidy(reply[part]) for part in ("quote", "question", "reason"))
    # A "reason" that only says the rule again is none.
    if not (examiner.has_quote(quote) and quote in statement.after and _is_a_question(ask)):
        return None
    if _entailed(quote, [reason])[0] < SUPPORTED or _entailed(statement.text, [reason])[0] >= SUPPORTED:
        return None
    asked = replace(question, ask=ask, field={"type": "explanation", "expect": [reason]}, answer=quote, also=(quote,))
    return _with_samples(asked, examiner) or asked


def _with_samples(question: Question, examiner: Examiner) -> Question | None:
    """Samples teach the grader, so a right one must make the key points and a wrong one none."""
    points = question.field["expect"]
    if not (reply := drafting.write(drafting.SAMPLES, question=question.ask, key_points=points)):
        return None
    need, quote = question.field.get("need", len(points)), " ".join([question.statement.source, *question.also])
    right, wrong = (
        [text for text in dict.fromkeys(map(_tidy, reply[side])) if len(text.split()) > 2 and text not in quote]
        for side in ("right", "wrong")
    )
    samples = {
        "right_answers": [text for text in right if sum(each >= SUPPORTED for each in _entailed(text, points)) >= need],
        "wrong_answers": [
            text for text in wrong if max(*_entailed(text, points), *_entailed(quote, [text])) < RULED_OUT
        ],
    }
    kept = {name: texts for name, texts in samples.items() if texts}
    return replace(question, field=question.field | kept) if kept else None


def role_play(examiner: Examiner, known: Sequence[dict[str, Any]] = ()) -> dict[str, Any] | None:
    """A role-play on the weightiest rules that belong together. An objective whose quote isn't found is left out."""
    used = drafts.quotes_in([node for node in known if node.get("type") == "flexible"])
    ranked = sorted(rules_in(statements_in(examiner.edition_ids), examiner.language), key=lambda rule: -rule.weight)
    fresh = [rule.statement for rule in ranked if rule.weight >= IS_A_RULE]
    quotes = list(dict.fromkeys(each.source for each in fresh if not any(map(each.is_quoted_in, used))))[:40]
    if len(quotes) < 2:
        return None
    vectors = encoders.usual().embedder.embed(quotes)
    related = [quotes[place] for place in (-vectors @ vectors[0]).argsort()[:RULES_FOR_A_ROLE_PLAY]]
    if not (reply := drafting.write(drafting.ROLE_PLAY, rules=related)):
        return None
    objectives: dict[str, Any] = {}
    for each in reply["objectives"]:
        quote, shown = _tidy(each["quote"]), " ".join([each["description"], *each["examples"]])
        is_new = all(quote != other["source"] for other in objectives.values())
        if is_new and examiner.has_quote(quote) and _rests_on(quote, shown, each["examples"]):
            name = "_".join(slugify(each["description"]).split("-")[:3])[:40] or "objective"
            kept = {part: each[part] for part in ("description", "examples", "counter_examples", "nudge")}
            objectives[drafts.unused(name, objectives)] = kept | {"source": quote}
    node = {
        "id": drafts.unused("role-play", [each.get("id") for each in known]),
        "type": "flexible",
        "scenario": {"role": reply["role"], "context": reply["context"]},
        "ask": reply["opening"],
        "objectives": objectives,
    }
    return node if len(objectives) > 1 and examiner.passes(node) else None


def _rests_on(quote: str, shown: str, examples: Sequence[str]) -> bool:
    judged = encoders.usual().entailer.judge([(quote, each) for each in examples])
    return encoders.usual().embedder.cosine(quote, shown) >= ON_TOPIC and all(
        each.contradicts < SUPPORTED for each in judged
    )
