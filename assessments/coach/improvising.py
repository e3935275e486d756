"""Letting the LLM speak for the coach, once the engine has decided what is to be said."""

from collections.abc import Callable
from dataclasses import dataclass, field

from assessments.coach.guard import Guard
from assessments.engine import events
from assessments.engine.graph import Graph
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.flexible import NO_FACT
from assessments.engine.observations import Observations
from assessments.engine.placeholders import fill
from assessments.engine.state import State
from assessments.llm import coach
from assessments.llm.runner import Runner
from assessments.publishing.basis import Basis
from assessments.reading.languages import models_for
from assessments.reading.likeness import is_related
from coaching.core.background.remote import release_connection
from coaching.core.text.lines import say

MOST_SENTENCES = 3


@dataclass
class Speech:
    guard: Guard
    speak: Callable[[str], object]
    said_before: str
    sentences: list[str] = field(default_factory=list)

    def hear(self, sentence: str) -> bool:
        sentence = sentence.strip('"“” ')
        try:
            is_stale = len(sentence.split()) > 3 and sentence in self.said_before
            if is_stale or len(self.sentences) >= MOST_SENTENCES or not self.guard.allows(sentence):
                return False
        finally:
            release_connection()
        if sentence and sentence not in self.sentences:
            self.say(sentence)
        return True

    def say(self, text: str) -> None:
        self.speak(f" {text}" if self.sentences else text)
        self.sentences.append(text)


def improvise(
    runner: Runner, basis: Basis, after: State, seen: Observations, speak: Callable[[str], object]
) -> events.Phrased | None:
    """Streams the LLM's wording of the coach's reply to `speak`, or returns None if the reply is not to be reworded.

    `after` is the state once the turn is decided. A node's opening, a summary and a fact are spoken as written.
    """
    reply, visit, graph = after.reply, after.current, basis.graph
    node, language = graph.by_id[visit.node], after.language or graph.language
    if reply is None or not node.is_conversation or not visit.turns or reply.kind not in ("coach", "clarification"):
        return None
    if "“" in reply.text or reply.suggestions or (reply.kind == "clarification") != (node.gathers_intent):
        return None
    scenario = graph.scenario_at(node.id)
    # A model would change the details of a fact.
    if any(fill(answer, after) in reply.text for answer in scenario.facts.values()):
        return None
    aim = _trainers_part(reply.text, node, after) if node.plays_a_role else reply.text
    # Given a line as well as a question, a small model says the line and ignores the question.
    is_asked = node.plays_a_role and "asks" in seen.acts and visit.progress.covered.keys().isdisjoint(seen.skills)
    lines = [fill(line, after) for line in scenario.lines()]
    pairs = zip(visit.heard, visit.said, strict=False)
    history = [line for heard, said in pairs for line in (("coach", heard), ("learner", said))]
    guard = Guard(basis, after, "\n".join([*lines, visit.asked, reply.text]))
    speech = Speech(guard, speak, "\n".join(words for _, words in history))
    job, earlier = coach.JOBS[node.type], len(runner.calls)
    release_connection()
    speak(f"{reply.preface}\n\n" if reply.preface else "")
    for _ in ("first", "again"):
        outcome = runner.stream(
            job,
            coach.messages_for(
                job, _scenario_for_prompt(graph, after), history, "" if is_asked else aim, speech.sentences, reply.mood
            ),
            speech.hear,
        )
        if outcome not in ("rejected", "empty") or len(speech.sentences) >= MOST_SENTENCES:
            break
    # A small model wanders. The learner must still hear what the engine decided to ask.
    asks = node.plays_a_role or any(each.endswith("?") for each in speech.sentences)
    models = models_for(language)
    answers_question = is_asked and bool(speech.sentences) and reply.coaching == say(NO_FACT)
    if not speech.sentences:
        speech.say(reply.text)
    elif aim and not (asks and any(is_related(aim, each, language, models) for each in speech.sentences)):
        speech.say(aim)
    return events.Phrased(
        text=" ".join(speech.sentences), calls=tuple(runner.calls[earlier:]), answers_question=answers_question
    )


def _trainers_part(text: str, node: BaseNode, state: State) -> str:
    """The trainer's lines in a reply. The stock lines around them only stand in for what an LLM can do better."""
    own = {line for line in (fill(each, state) for each in node.lines()) if line in text}
    return " ".join(sorted(own, key=text.index))


def _scenario_for_prompt(graph: Graph, state: State) -> dict[str, object]:
    scenario = graph.scenario_at(state.current.node)
    texts = {"role": scenario.role or "A supportive trainer", "context": scenario.context, "style": scenario.style}
    filled: dict[str, object] = {name: fill(text, state) for name, text in texts.items() if text}
    return filled | {
        "constraints": [fill(line, state) for line in scenario.constraints],
        "facts": [fill(answer, state) for answer in scenario.facts.values()],
    }
