"""Gathering what the readers need for a message, and comparing it with the documents in pgvector."""

from dataclasses import asdict
from datetime import date
from functools import partial
from zoneinfo import ZoneInfo

from django.utils import timezone

from assessments.attempts.corrections import correction_in, read_correction
from assessments.attempts.examples import examples_for, explanations_of, read_again
from assessments.coach.guard import Guard
from assessments.engine import tapping
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.goal_tracking import GoalTrackingNode
from assessments.engine.nodes.intake import IntakeNode
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Correction, Observations, Reading, Rule
from assessments.engine.placeholders import PLACEHOLDER, fill
from assessments.engine.state import State, Visit
from assessments.engine.translating import has_untranslated_key, translated
from assessments.llm.runner import Runner
from assessments.publishing import stale_keys
from assessments.publishing.basis import Basis
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.reader import sample_examples
from assessments.reading.languages import can_read, models_for
from assessments.reading.options import ReadingOptions
from assessments.reading.other_languages import in_first_language
from assessments.reading.scoring.lessons import Examples
from assessments.reading.strict import read_strict
from assessments.reading.talk.intake import read_intake
from assessments.reading.talk.nodes import read_coaching, spotters_of
from assessments.reading.talk.setting import Talk
from coaching.core.background.remote import release_connection
from coaching.core.errors import Invalid
from coaching.core.text.lines import own
from coaching.core.text.plain import sentences
from coaching.core.zones import checked_zone
from documents.encoders import Models
from documents.encoders.runtime import Vectors
from documents.services.languages import embed_for_other_languages
from documents.services.passages import sentences_near
from documents.services.search import nearest


def observe(basis: Basis, state: State, text: str, llm: Runner | None) -> Observations:
    with basis.graph.voice(state.language):
        offer = tapping.offer_at(basis.graph.by_id[state.current.node], state)
    if offer and (tapped := offer.read(text)):
        return _observe_tap(basis, state, offer.name, *tapped, llm)
    if correction := correction_in(basis.graph, state, text):
        return observe_correction(basis, correction, text, state.language)
    return _observe_at(basis, state, text, llm)


def observe_correction(basis: Basis, correction: Correction, text: str, translation: str) -> Observations:
    afresh = State(visits={correction.node: Visit(correction.node)}, language=translation)
    language = translation or basis.graph.language
    return read_correction(correction, text, language, lambda answer: _observe_at(basis, afresh, answer, None))


def _observe_tap(basis: Basis, state: State, name: str, picks: Reading, rest: str, llm: Runner | None) -> Observations:
    """The picks are the trainer's own words, so no reader sees them. What was typed after them is for other fields."""
    node = basis.graph.by_id[state.current.node]
    changed_key, seen = _changed_key(basis, node), Observations()
    if rest.strip():
        others = {other: field for other, field in node.captures.items() if other != name}
        seen = _observe_translated(basis, state, node.model_copy(update={"fields": others}), rest, llm)
    return seen.model_copy(update={"readings": seen.readings | {name: picks}, "changed_key": changed_key})


def _observe_at(basis: Basis, state: State, text: str, llm: Runner | None) -> Observations:
    node = basis.graph.by_id[state.current.node]
    changed_key = _changed_key(basis, node)
    return _observe_translated(basis, state, node, text, llm).model_copy(update={"changed_key": changed_key})


def _changed_key(basis: Basis, node: BaseNode) -> str | None:
    change = stale_keys.change_to(node, basis.assessment_id) if node.has_key else None
    if change is None:
        return None
    return "lost" if change.is_in_question else change.kind


def _observe_translated(basis: Basis, state: State, node: BaseNode, text: str, llm: Runner | None) -> Observations:
    phrases = basis.graph.translations.get(state.language, {})
    release_connection()
    with basis.graph.voice(state.language):
        seen = _observe(basis, state, translated(node, phrases) if phrases else node, text, llm)
    if state.language and has_untranslated_key(node, phrases):
        seen = seen.model_copy(update={"is_other_language": True})
    return in_first_language(seen, node, phrases) if phrases else seen


def _observe(basis: Basis, state: State, node: BaseNode, text: str, llm: Runner | None) -> Observations:
    graph, visit, language = basis.graph, state.current, state.language or basis.graph.language
    models = models_for(language)
    vector = models.embedder.embed([text])[0]
    found = nearest(vector, basis.edition_ids, models) if basis.edition_ids else None
    options = ReadingOptions(
        models,
        graph.thresholds_at(node.id),
        taught_at(basis, node.id, state.language),
        llm,
        earlier=visit.said,
        must_not=tuple(map(own, graph.must_not)),
        rules_near=partial(_rules_near, basis, models),
    )
    # The wait for the models, or for an LLM, may be long.
    release_connection()
    if isinstance(node, GoalTrackingNode):
        seen = read_coaching(node, visit.progress, text, _talk_so_far(graph, state), options)
    elif isinstance(node, IntakeNode):
        seen = read_intake(node, visit.progress, text, _talk_so_far(graph, state), options)
    else:
        assert isinstance(node, StrictNode)
        seen = read_strict(node, visit.progress, text, context_of(basis, node, language), options)
    facts, withheld = Guard(basis, state).facts_for(sentences(text)[-1], models) if seen.asks_for_facts else ("", False)
    grounding = {"nearest_chunk": found[0], "similarity": round(found[1], 4)} if found else {}
    return seen.model_copy(update={**grounding, "facts": facts, "facts_withheld": withheld})


def taught_at(basis: Basis, node: str, translation: str) -> Examples:
    """A node's examples, under its key's first wordings in both languages."""
    taught = examples_for(basis, basis.graph.by_id[node], translation)
    return taught | {own(first): examples for first, examples in taught.items()}


def _rules_near(basis: Basis, models: Models, vectors: Vectors) -> list[Rule]:
    found = [Rule(**asdict(passage)) for passage in sentences_near(vectors, basis.edition_ids, models)]
    release_connection()
    return found


def warm_up(basis: Basis) -> None:
    """Prepares a version's classifiers and examples, so that its first learner doesn't wait for them."""
    for language in basis.graph.languages:
        _warm_up_in(basis, language, models_for(language))


def _warm_up_in(basis: Basis, language: str, models: Models) -> None:
    embed_for_other_languages(basis.edition_ids, models)
    for first in basis.graph.steps:
        node = translated(first, basis.graph.translations.get(language, {}))
        if not can_read(models, language):
            continue
        if node.goals:
            spotters_of(node, language, models).warm_up()
        if any(each.type in ("term", "explanation") for each in node.captures.values()):
            models.load("entailer", models.entailer_name)
        if isinstance(node, StrictNode):
            context = context_of(basis, node, language)
            read_again(basis, first, node, context, models)
            for field in explanations_of(node).values():
                sample_examples(field, context, models)


def context_of(basis: Basis, node: StrictNode, language: str) -> QuestionContext:
    passage = "\n".join(citation["text"] for citation in basis.citations[node.id])
    # Placeholders are left out, so that an attempt's `context` can never move a mark.
    return QuestionContext(PLACEHOLDER.sub("", node.ask), language, passage)


def _talk_so_far(graph: Graph, state: State) -> Talk:
    visit = state.current
    scenario = graph.scenario_at(visit.node)
    return Talk(
        visit.heard,
        [fill(line, state) for line in scenario.lines()],
        {asked: (fill(asked, state), fill(answer, state)) for asked, answer in scenario.facts.items()},
        state.language or graph.language,
        _today(state),
    )


def _today(state: State) -> date:
    """The date where the learner is, if the attempt's context says where, and otherwise where the service is."""
    try:
        return timezone.localdate(timezone=ZoneInfo(checked_zone(str(state.context["time_zone"]))))
    except (KeyError, ValueError, OSError, Invalid):
        return timezone.localdate()
