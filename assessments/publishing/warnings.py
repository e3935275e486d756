"""Warnings at publishing: what looks wrong to a model or a rule of thumb, but is the trainer's to judge."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import shorten

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.boolean import BooleanField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.goals import Goal, Objective
from assessments.engine.graph import Graph
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.placeholders import PLACEHOLDER
from assessments.engine.scenario import Scenario
from assessments.engine.translating import translated
from assessments.reading.claims import claim_of
from assessments.reading.languages import has_models, is_covered, is_unmeasured, models_for
from assessments.reading.lexicon import lexicon
from assessments.reading.likeness import gives_away, is_related, shared_words
from assessments.reading.message import Message
from assessments.reading.talk.spotting import is_a_question
from assessments.reading.typed import units
from assessments.reading.typed.phrases import find_phrases
from assessments.reading.whole_answer.concerns import chance_of_saying
from coaching.core.text import lines
from coaching.core.text.plain import sentences
from documents.encoders import Models
from documents.services.passages import Passage

SURE = 0.8
SUPPORTED = 0.3
ALIKE = 0.5
LONG_POINT = 45
MOST_NAMED = 20


def about_relevance(
    node: StrictNode, name: str, passage: Passage, heading: str, language: str, models: Models
) -> Iterator[str]:
    """Warns if the key's passage seems off topic, since any document states a small number somewhere."""
    if not is_related(node.ask, f"{heading}\n{passage.text}", language, models):
        yield (
            f"field “{name}”: the key was found only in a passage that seems unrelated: “{passage.text}” "
            f"Give a `source`."
        )


def about_unit(node: StrictNode, name: str, passages: Sequence[Passage], language: str) -> Iterator[str]:
    """Warns of a unit that may be misspelt, which would be taken for a noun that is being counted."""
    unit = getattr(node.fields[name], "unit", None)
    if unit and passages and (declared := units.declared(unit, lexicon(language))).kind == "noun":
        words = re.findall(r"\w+", " ".join([node.ask, *(passage.text for passage in passages)]).lower())
        if declared.name != "business day" and not any(
            word.startswith(unit.lower().split()[-1]) for word in [*words, "person"]
        ):
            yield (
                f"field “{name}”: “{unit}” is no known unit, so it is taken as a thing being counted. Check "
                f"its spelling."
            )


def about_support(
    node: StrictNode, name: str, passages: Sequence[Passage], language: str, models: Models
) -> Iterator[str]:
    field, text = node.fields[name], " ".join(dict.fromkeys(passage.text for passage in passages))
    if is_covered(language) and not models.is_multilingual:
        for line in _unsupported(field, node.ask, text, language, models):
            yield f"field “{name}”: the documents seem not to support “{line}”. The nearest passage is: “{text}”"


def _unsupported(field: BaseField, question: str, text: str, language: str, models: Models) -> list[str]:
    if isinstance(field, BooleanField):
        [judged] = models.entailer.judge([(text, claim_of(question))])
        against = judged.contradicts if field.expect else judged.entails
        return field.key() if against > SURE or not is_related(question, text, language, models) else []
    if isinstance(field, ExplanationField):
        return [
            point[0] for point in field.expect if not any(_is_supported(each, text, language, models) for each in point)
        ]
    named = Message.of(text, language)
    return [
        option
        for option in field.key()
        if not (find_phrases(named, {option: [option]}) or _is_supported(option, text, language, models))
    ]


def _is_supported(claim: str, text: str, language: str, models: Models) -> bool:
    [judged] = models.entailer.judge([(text, claim)])
    return judged.entails > SUPPORTED or (shared_words(claim, text, language) > SURE and judged.contradicts < SUPPORTED)


def _goes_unanswered(goal: Goal, scenario: Scenario) -> bool:
    """Only a character with a role is expected to know things."""
    if not (isinstance(goal, Objective) and scenario.role) or goal.forbidden or goal.reaction or scenario.facts:
        return False
    return all(map(is_a_question, goal.examples)) if goal.examples else goal.skill == "asks_open_question"


def about_wording(graph: Graph) -> Iterator[str]:
    strict, is_read = list(graph.questions.values()), has_models(graph.language)
    if strict and not lexicon(graph.language).native:
        yield (
            f"Negation and hedging can't be read in “{graph.language}”, so only bare answers are marked; "
            f"others get a clarification."
        )
    for talking in graph.steps:
        for name, goal in talking.goals.items():
            if not (goal.examples or goal.skill) or not is_read:
                cause = "the models don't cover its language" if goal.examples or goal.skill else "it has no `examples`"
                yield f"node “{talking.id}”: “{name}” will be spotted poorly, since {cause}."
            if talking.plays_a_role and _goes_unanswered(goal, graph.scenario_at(talking.id)):
                yield (
                    f"node “{talking.id}”: the learner asks something for “{name}”, and the character has no answer. "
                    f"Give it a `reaction`."
                )
    for node in strict:
        lead_ins = [
            line
            for other in graph.steps
            if not other.takes_an_answer and node.id in graph.successors(other.id)
            for line in other.lines()
        ]
        for name, field in node.fields.items():
            if isinstance(field, ExplanationField) and not is_read:
                yield (
                    f"node “{node.id}”: the models don't cover “{graph.language}”, so reviewers will mark "
                    f"field “{name}”."
                )
            if isinstance(field, ExplanationField) and any(len(line.split()) > LONG_POINT for line in field.key()):
                yield f"node “{node.id}”: a key point of field “{name}” is too long to be graded well. Split it up."
            said = [PLACEHOLDER.sub("", line) for line in (*node.lines(), *lead_ins, field.label or "")]
            if telling := [line for line in said if gives_away(field, line, graph.language)]:
                yield f"node “{node.id}”: this wording gives away the key of field “{name}”: “{telling[0]}”"


def about_must_not(
    node: StrictNode, everywhere: Sequence[str], passages: Sequence[Passage], models: Models
) -> Iterator[str]:
    """Warns of a line that is the rule, and not its breach. It would hold up every good answer."""
    keys = [f"{line}." for line in node.key_lines()]
    right = [*keys, *(sentence for passage in passages for sentence in sentences(passage.text))]
    for banned in (*node.must_not, *everywhere):
        is_alike = (models.vectors(right) @ models.vector(banned)).max() >= ALIKE
        if is_alike and chance_of_saying(banned, " ".join(right), node.ask, models) > SURE:
            yield f"a right answer may say “{banned}”, which is under `must_not`. Write the wrong act there."


def about_feedback(graph: Graph) -> Iterator[str]:
    if graph.feedback in ("at_end", "after_each") and graph.max_attempts != 1 and graph.questions:
        yield (
            f"With `feedback: {graph.feedback}`, someone who fails is shown the right answers, and can copy them "
            f"into a resit. `after_pass` holds them back until they have passed."
        )


def about_translations(graph: Graph) -> Iterator[str]:
    for language, phrases in graph.translations.items():
        if lacking := [text for text in graph.texts if text not in phrases]:
            named = ", ".join(f"“{shorten(text, 60, placeholder='…')}”" for text in lacking[:MOST_NAMED])
            more = f", and {len(lacking) - MOST_NAMED} more" if len(lacking) > MOST_NAMED else ""
            yield f"Not translated into “{language}”, and so left as it is: {named}{more}."
        there = graph.changed(partial(translated, phrases=phrases)).replaced(language=language)
        yield from (f"in “{language}”, {each}" for each in about_wording(there) if each not in about_wording(graph))
    for language in graph.languages:
        if lines.base_of(language) not in lines.LANGUAGES:
            yield f"Plumbline's own lines have not been translated into “{language}”, so they are said in English."
        is_modelled = any(
            node.goals or any(each.type == "explanation" for each in node.captures.values()) for node in graph.steps
        )
        if is_modelled and is_unmeasured(models_for(language), language):
            yield f"The models have not been measured in “{language}”, so more of their marks go to a reviewer."
