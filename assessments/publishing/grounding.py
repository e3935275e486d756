"""Finding each key in the documents, before an assessment is published. This needs the models."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import cast

from assessments.authoring import refused
from assessments.engine.fields.base import BaseField
from assessments.engine.goals import Goal
from assessments.engine.graph import Graph
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.placeholders import PLACEHOLDER
from assessments.publishing import warnings
from assessments.publishing.answering import better_answer
from assessments.publishing.goal_trials import about_goals
from assessments.publishing.records import Citations, Grounds
from assessments.reading.languages import can_read, models_for
from assessments.reading.typed import keys
from coaching.core.text.plain import Haystack
from documents.encoders import Models
from documents.services.citations import Citation
from documents.services.languages import models_for_editions
from documents.services.passages import Library, Passage, most_like, passages_in

CHUNKS_TO_WEIGH = 3
WORTH_REREADING = 0.45


@dataclass
class NodeGrounds:
    """What one node rests on."""

    passages: list[Passage] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def ground(graph: Graph, edition_ids: Sequence[int], carried: Citations | None = None) -> Grounds:
    """The citations and warnings for a version, as JSON. Raises if a source or a key is not in the documents.

    A question in `carried` keeps those passages instead of being refused.
    """
    return ground_in(Library.of(edition_ids), graph, carried)


def ground_in(library: Library, graph: Graph, carried: Citations | None = None) -> Grounds:
    models = models_for_editions([each.pk for each in library.editions], models_for(graph.language))
    found = {node.id: _grounds_of(node, graph.language, library, models) for node in graph.questions.values()}
    for name, cited in (carried or {}).items():
        is_readable = not any(keys.field_fault(each, graph.language) for each in graph.questions[name].fields.values())
        if found[name].faults and is_readable:
            found[name] = NodeGrounds(
                [Passage(each["document"], each["edition"], each["page"], each["text"]) for each in cited]
            )
    for node in graph.questions.values():
        found[node.id].warnings += warnings.about_must_not(node, graph.must_not, found[node.id].passages, models)
    found |= {
        f"{node.id}.{name}": _grounds_of_goal(goal, library, models)
        for node in graph.steps
        for name, goal in node.goals.items()
    }
    if faults := [f"node “{node}”: {fault}" for node, grounds in found.items() for fault in grounds.faults]:
        raise refused(faults)
    noted = [f"node “{node}”: {warning}" for node, grounds in found.items() for warning in grounds.warnings]
    return {
        "citations": {
            node: [cast(Citation, asdict(each)) for each in dict.fromkeys(grounds.passages)]
            for node, grounds in found.items()
        },
        "warnings": [
            *noted,
            *warnings.about_feedback(graph),
            *warnings.about_wording(graph),
            *about_goals(graph),
            *warnings.about_translations(graph),
        ],
    }


def _grounds_of(node: StrictNode, language: str, library: Library, models: Models) -> NodeGrounds:
    grounds = NodeGrounds()
    for quote in node.source:
        if places := [place for _, place in zip(range(20), library.quoted(quote), strict=False)]:
            grounds.passages.append(most_like(node.ask, places, models)[0] if len(places) > 1 else places[0])
        else:
            grounds.faults.append(f"the `source` “{quote}” is not in the documents")
    grounds.faults += [
        f"field “{name}”: {fault}" for name, spec in node.fields.items() if (fault := keys.field_fault(spec, language))
    ]
    if grounds.faults or node.derived:
        return grounds
    for name, spec in node.fields.items():
        if keys.must_be_stated(spec):
            _find_statement(node, name, language, library, models, grounds)
            _check_it_answers(node, name, language, library, models, grounds)
            grounds.warnings += warnings.about_unit(node, name, grounds.passages, language)
        else:
            passages = list(grounds.passages) if node.source else list(_likeliest(node, spec, library, models))
            grounds.passages += passages
            grounds.warnings += warnings.about_support(node, name, passages, language, models)
    return grounds


def _grounds_of_goal(goal: Goal, library: Library, models: Models) -> NodeGrounds:
    """Finds the passage to reread after missing an objective or beat. The documents need not have one."""
    if goal.source:
        quoted = next(library.quoted(goal.source), None)
        return (
            NodeGrounds([quoted])
            if quoted
            else NodeGrounds(faults=[f"the `source` “{goal.source}” is not in the documents"])
        )
    hits = library.ranked_chunks(goal.description, CHUNKS_TO_WEIGH, models) if library.editions else []
    best = most_like(goal.description, [passage for hit in hits for passage in passages_in(hit)], models)[:1]
    return NodeGrounds(
        [each for each in best if models.embedder.cosine(goal.description, each.text) >= WORTH_REREADING]
    )


def _find_statement(
    node: StrictNode, name: str, language: str, library: Library, models: Models, grounds: NodeGrounds
) -> None:
    spec = node.fields[name]

    def stated(text: str) -> set[str]:
        return set().union(
            *(
                keys.stated(spec, text, each)
                for each in {language, *([] if library.is_in(language) else library.languages)}
            )
        )

    unstated = set(spec.key()).difference(*(stated(passage.text) for passage in grounds.passages))
    if not unstated:
        return
    query, missed_by_source = _query_for(node, " ".join(spec.key())), bool(node.source)
    for hit in library.ranked_chunks(query, None, models):
        if not (here := stated(f"{hit.heading}\n{hit.text}") & unstated):
            continue
        stating = [passage for passage in passages_in(hit) if stated(passage.text) & here]
        whole = Passage(hit.document, hit.edition, hit.page, f"{hit.heading}\n{hit.text}".strip())
        best = [passage for passage in stating if stated(passage.text) >= here]
        grounds.passages.append(most_like(query, best, models)[0] if best else whole)
        if not (unstated := unstated - here):
            break
    if unstated and spec.type in ("term", "list") and not library.is_in(language):
        grounds.passages += [] if node.source else _likeliest(node, spec, library, models)
        grounds.warnings.append(
            f"field “{name}”: the documents are in another language, so check the key against: "
            f"“{grounds.passages[-1].text}”"
        )
    elif unstated:
        missing = ", ".join(f"“{line}”" for line in spec.key() if line in unstated)
        advice = "Correct the key, or give its `source` and set `derived: true`"
        advice = "Put several items in square brackets" if spec.type == "list" and "," in spec.key()[0] else advice
        grounds.faults.append(f"field “{name}”: the documents do not state {missing}. {advice}")
    elif missed_by_source:
        grounds.warnings.append(
            f"field “{name}”: the key is not in its `source`, only elsewhere: “{grounds.passages[-1].text}”"
        )
    else:
        grounds.warnings += warnings.about_relevance(node, name, grounds.passages[-1], hit.heading, language, models)


def _check_it_answers(
    node: StrictNode, name: str, language: str, library: Library, models: Models, grounds: NodeGrounds
) -> None:
    """A `source` is the trainer's own word that the passage is the right one, so it gets no more than a warning."""
    spec, question = node.fields[name], PLACEHOLDER.sub("", node.ask)
    tied = next((each for each in grounds.passages if keys.stated(spec, each.text, language)), None)
    # The items of a list may be spread over many sentences, and one field of several needs a label to be asked for.
    if (
        tied is None
        or spec.type == "list"
        or (len(node.fields) > 1 and not spec.label)
        or not can_read(models, language)
    ):
        return
    asked = question if len(node.fields) == 1 else f"{question} {spec.label}?"
    if (better := better_answer(asked, spec, tied, library, language, models)) is None:
        return
    if better.states_the_key:
        if not node.source:
            grounds.passages[grounds.passages.index(tied)] = better.passage
        return
    found = f"field “{name}”: the key is tied to “{tied.text}”, which seems not to give it as the answer."
    other = "" if better.passage.text in tied.text else f" See: “{better.passage.text}”"
    if better.value and not node.source and len(node.fields) == 1:
        advice = "Correct the key, or give its `source`"
        grounds.faults.append(f"{found} The documents answer {better.value}.{other} {advice}")
    else:
        grounds.warnings.append(f"{found}{other}")


def _likeliest(node: StrictNode, spec: BaseField, library: Library, models: Models) -> Iterator[Passage]:
    for line in spec.key():
        query = line if spec.type == "explanation" else _query_for(node, "" if spec.type == "boolean" else line)
        hits = library.ranked_chunks(_query_for(node, line), CHUNKS_TO_WEIGH, models)
        passages = [passage for hit in hits for passage in passages_in(hit)]
        # "Stop using it" means too little by itself to be found by its meaning.
        word_for_word = [each for each in passages if any(Haystack(each.text).find(line))]
        if spec.type == "explanation" and word_for_word:
            query, passages = _query_for(node, line), word_for_word
        yield most_like(query, passages, models)[0]


def _query_for(node: StrictNode, key: str) -> str:
    return f"{PLACEHOLDER.sub('', node.ask)} {key}"
