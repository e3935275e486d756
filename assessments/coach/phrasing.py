"""Letting the LLM word a clarification that the engine has decided on."""

import re

from assessments.coach.guard import OF_FACT, STEERING
from assessments.engine import events, part_names
from assessments.engine.graph import Graph
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.placeholders import PLACEHOLDER
from assessments.engine.state import State
from assessments.llm.clarification import reword
from assessments.llm.runner import Runner
from assessments.reading.likeness import gives_away
from assessments.reading.message import Message
from assessments.reading.typed.tokens import stems
from coaching.core.text.plain import sentences

LONGEST = 400
COURTESIES = (
    "put figure number sorry thanks thank please try again tell say give share provide clarify explain catch follow "
    "understand quite clear "
    "unclear sure exact exactly specific precise single answer reply mean worries problem help little bit "
    "detail words time"
)


def phrase(
    runner: Runner, graph: Graph, state: State, observed: events.Observed, reply: events.Reply | None
) -> events.Phrased | None:
    """Has the LLM reword a clarification, and keeps the engine's line if the result is unsafe.

    `state` is from before the message, and `reply` is what the engine has decided to say to it.
    """
    if reply is None or reply.kind != "clarification" or reply.suggestions:
        return None
    node = graph.questions.get(observed.node)
    # A trainer's own lines stand, and a question with placeholders may hold a learner's words, which are never cached.
    if node is None or state.language or node.clarify or node.ask != state.current.asked:
        return None
    # So may a follow-up to an explanation.
    if any(reading.trouble for reading in observed.observations.readings.values()):
        return None
    line, earlier = reply.text, len(runner.calls)
    scenario: dict[str, object] = {
        "setting": [PLACEHOLDER.sub("", each) for each in graph.scenario.setting()],
    }
    text = reword(runner, node.ask, line, scenario)
    is_new = state.reply is None or text != state.reply.text
    spoken = text if text and is_new and _is_safe(text, line, node, graph) else line
    return events.Phrased(text=spoken, calls=tuple(runner.calls[earlier:]))


def _is_safe(text: str, line: str, node: StrictNode, graph: Graph) -> bool:
    """Whether a rewording asks the same and leaks no key.

    A model may know or guess an answer that it was never shown.
    """
    said, given = (stems(Message.of(each, graph.language)) for each in (text, f"{line} {node.ask}"))
    fields = [field for each in graph.steps for field in each.captures.values()]
    key_words = stems(
        Message.of(" ".join(line for field in node.fields.values() for line in field.key()), graph.language)
    )
    labels = part_names.in_question(node.ask, node.fields).values()
    return (
        len(text) <= LONGEST
        and bool(re.search(r"[?？]|\bplease\b|\bneed\b", text, re.I))
        and not (said - given) & key_words
        and all(_adds_nothing(sentence, given, graph.language) for sentence in sentences(text))
        and not any(re.search(r"\d", word) for word in said - given)
        and not re.search(r"[{}<>]|^\W*(?:yes|no)\b|answer is", text, re.I)
        and not any(gives_away(field, text, graph.language) for field in fields)
        and all(label.lower() in text.lower() for label in labels if f"“{label}”" in line)
    )


def _adds_nothing(sentence: str, given: set[str], language: str) -> bool:
    """Whether a sentence keeps to the request: a clarification must not state facts or steer the conversation."""
    words = stems(Message.of(sentence, language))
    new = words - given - stems(Message.of(COURTESIES, language))
    is_about_it = sentence.endswith("?") and len(words & given) >= len(new)
    return not STEERING.search(sentence) and (
        not new or (not OF_FACT.search(sentence) and (len(new) < 2 or is_about_it))
    )
