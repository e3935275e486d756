"""Reading a message at a role-play or a guided talk."""

import itertools
import re
from collections.abc import Mapping, Sequence

from assessments.engine.events import Progress
from assessments.engine.library import CONDUCT
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.goal_tracking import POSSIBLY, GoalTrackingNode
from assessments.engine.observations import Observations, Reading, Request, SkillReading
from assessments.engine.placeholders import PLACEHOLDER
from assessments.engine.stock_lines import is_stock
from assessments.llm.goal import judge_goal
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.excerpts import sentences_of
from assessments.reading.explanation.grader import hedged
from assessments.reading.languages import is_unmeasured
from assessments.reading.llm_reader import LEANING, ORDERS
from assessments.reading.message import Message
from assessments.reading.options import ReadingOptions
from assessments.reading.requests import read_request
from assessments.reading.talk import common_acts
from assessments.reading.talk.facts import fact_asked
from assessments.reading.talk.setting import Talk
from assessments.reading.talk.signals import read_manner, sounds_strained
from assessments.reading.talk.skills import Spotters
from assessments.reading.talk.spotting import Said, suited_to
from assessments.reading.talk.trial import ORDINARY
from assessments.reading.talk.values import read_values
from assessments.reading.typed.tokens import stems, tokens
from coaching.core.text.plain import Haystack, sentences
from documents.encoders import Models
from documents.encoders.runtime import Vectors

LEAVING = re.compile(r"\b(?:skip|pass|give up|move on|next)\b")
ASKS_TO_HEAR = re.compile(r"question|repeat|again")
ABOUT_THE_MATERIAL = re.compile(r"\b(?:policy|handbook|manual|documents?|material|rules?|guidelines?)\b")
OPEN_QUESTION = re.compile(
    r"^(?:(?:and|but|so|by the way),? )?(?:what|how|when|who|where|which|why|is|are|do|does|can|may)\b.*\?$"
)
MOST_SENTENCES = 40
# Below this chance of bad conduct, it makes no odds whether the trainer allows it.
WORTH_EXCUSING = 0.05
# Everyday talk is on topic only when it is this much like a stock line.
EVERYDAY_DISCOUNT = 0.25


def spotters_of(node: BaseNode, language: str, models: Models) -> Spotters:
    return Spotters(node.goals, PLACEHOLDER.sub("", getattr(node, "ask", "")), language, suited_to(language, models))


def read_coaching(
    node: GoalTrackingNode, progress: Progress, text: str, talk: Talk, options: ReadingOptions
) -> Observations:
    models = suited_to(talk.language, options.models)
    message, vector = Message.of(text, talk.language), models.embedder.embed([text])[0]
    request, rest = read_request(message)
    request = _genuine_request(request, message, node.plays_a_role, models)
    parts = sentences_of(rest if request or not node.plays_a_role else message)[:MOST_SENTENCES]
    said = Said(_line_answered(talk), [each for each in parts if not _is_echo(each, talk)], talk.language, models)
    seen = _spotted(node, progress, said, text, options) if said.sentences else Observations()
    asks = _asks_for_facts(message, node.plays_a_role) and request is None and not seen.conduct
    found: dict[str, object] = {"request": request, "asks_for_facts": asks}
    if node.plays_a_role:
        question = "" if asks else seen.acts.get("asks", "")
        found["fact"] = fact_asked(question, talk.facts, talk.language, models) if question else ""
        # A bare "No." has no topic of its own to stray with.
        found["topicality"] = _topicality(node, vector, talk, models) if stems(message) else None
    else:
        found["signals"] = read_manner(message, vector, models)
        found["keep_it_short"] = _has_optional_beats(node) and sounds_strained(message, vector, options)
        found["readings"] = _values(node, progress, rest, seen.skills, talk, models)
    if options.llm:
        found |= {"calls": tuple(options.llm.calls), "degraded": options.llm.failed}
    return seen.model_copy(update=found)


def _line_answered(talk: Talk) -> str:
    """A stock line says nothing of the subject, so the last line that did goes before it."""
    last = talk.coach_lines[-1]
    telling = next((line for line in reversed(talk.coach_lines) if not is_stock(line)), last)
    return last if telling == last else f"{telling} {last}"


def _spotted(
    node: GoalTrackingNode, progress: Progress, said: Said, text: str, options: ReadingOptions
) -> Observations:
    wanted = [name for name in node.goals if name not in progress.covered]
    skills = spotters_of(node, said.language, said.models).read(wanted, said)
    acts = common_acts.read_acts(common_acts.ACTS if node.plays_a_role else ("insults",), said)
    bad = _bad_conduct(node, acts, said)
    bar = common_acts.BAD_CONDUCT if node.plays_a_role else common_acts.SURELY_UNCIVIL
    conduct = {kind: each.quote for kind, each in bad.items() if each.score >= bar}
    if options.llm and not conduct and not ORDERS.search(text):
        skills = {name: _second_opinion(node, name, each, said.sentences, options) for name, each in skills.items()}
    blameless = 1 - max((each.score for each in bad.values()), default=0.0)
    for name in (name for name in skills if not node.goals[name].is_forbidden):
        chance = (skills[name].chance or 0) * blameless
        chance = hedged(chance) if is_unmeasured(said.models, said.language) else chance
        skills[name] = skills[name].model_copy(update={"chance": round(chance, 4)})
    done = {
        act: each.quote for act, each in acts.items() if each.score >= common_acts.LIKELY_ACT and act not in CONDUCT
    }
    return Observations(skills=skills, conduct=conduct, acts={} if conduct else done)


def _bad_conduct(node: GoalTrackingNode, acts: Mapping[str, SkillReading], said: Said) -> dict[str, SkillReading]:
    """Each kind's reading, less the kinds that the trainer's good examples have."""
    found = {kind: each for kind, each in acts.items() if kind in CONDUCT}
    if all(each.score < WORTH_EXCUSING for each in found.values()):
        return found
    good = tuple(text for goal in node.goals.values() if not goal.is_forbidden for text in goal.examples[:3])
    allowed = common_acts.conduct_in(good, said.language, said.models)
    return {kind: each for kind, each in found.items() if kind not in allowed}


def _has_optional_beats(node: GoalTrackingNode) -> bool:
    return len(node.required) < len(node.goals)


def _values(
    node: GoalTrackingNode,
    progress: Progress,
    message: Message,
    skills: Mapping[str, SkillReading],
    talk: Talk,
    models: Models,
) -> dict[str, Reading]:
    """The values for each beat's fields: from the whole message if it was asked about, and else from its sentence."""
    readings: dict[str, Reading] = {}
    context = QuestionContext(talk.coach_lines[-1], talk.language, today=talk.today)
    for name, goal in node.goals.items():
        if fields := getattr(goal, "fields", None):
            only = next(iter(fields)) if len(fields) == 1 else None
            is_whole = (name,) == progress.asked[-1:] or name not in skills
            part = message if is_whole else Message.of(skills[name].quote, talk.language)
            readings |= read_values(fields, part, context, models, only, True)[0]
    return readings


def _genuine_request(request: Request | None, message: Message, in_role: bool, models: Models) -> Request | None:
    """The request, or None if it is only part of the conversation, like "I don't know" or "I don't understand"."""
    if request == "give_up" and message.lexicon.code == "en" and not LEAVING.search(message.text):
        return None
    # Elsewhere, a word for skipping is told from "I don't know" by standing alone.
    if request == "give_up" and models.is_multilingual and len(message.text.split()) > 1:
        return None
    if request == "repeat" and message.lexicon.code == "en" and not ASKS_TO_HEAR.search(message.text):
        return None
    # "Let me get someone to help you" is said to the customer.
    return (
        None
        if request == "human" and in_role and re.search(r"\b(?:you|your)\b", message.text.removeprefix("can you"))
        else request
    )


def _is_echo(sentence: str, talk: Talk) -> bool:
    """Whether a sentence only says back the coach's own words, or its hint."""
    said = [token.form for token in tokens(Message.of(sentence, talk.language))]
    pairs = set(itertools.pairwise(said))
    heard = [token.form for token in tokens(Message.of(" ".join(talk.coach_lines), talk.language))]
    return len(pairs) >= 2 and len(pairs & set(itertools.pairwise(heard))) >= 0.7 * len(pairs)


def _second_opinion(
    node: GoalTrackingNode, name: str, skill: SkillReading, said: Sequence[str], options: ReadingOptions
) -> SkillReading:
    """Lets the LLM confirm, with a quote, a goal that the local reader is unsure of. It never fails a learner."""
    goal, least = node.goals[name], LEANING if node.is_marked else POSSIBLY
    if options.llm is None or goal.is_forbidden or not least <= skill.score < node.bar(options.thresholds):
        return skill
    quote = judge_goal(options.llm, goal, " ".join(said))
    for sentence in said if quote else ():
        if span := next(Haystack(sentence).find(quote), None):
            found = {"score": options.thresholds.accept, "quote": sentence[span[0] : span[1]], "reader": "llm"}
            return skill.model_copy(update=found)
    return skill


def _asks_for_facts(message: Message, in_role: bool) -> bool:
    """Whether the message asks a factual question.

    In a role, one is put to the character unless it names the material.
    """
    is_question = bool(OPEN_QUESTION.match(sentences(message.text)[-1])) if message.text.strip() else False
    return is_question and len(stems(message)) >= 2 and (not in_role or bool(ABOUT_THE_MATERIAL.search(message.text)))


def _topicality(node: GoalTrackingNode, vector: Vectors, talk: Talk, models: Models) -> float:
    about = [
        *talk.coach_lines[-3:],
        *talk.background,
        *(line for goal in node.goals.values() for line in (goal.description, *goal.examples, *goal.counter_examples)),
    ]
    own, everyday = (float((models.vectors(lines) @ vector).max()) for lines in (about, ORDINARY))
    return round(max(own, everyday - EVERYDAY_DISCOUNT), 4)
