"""Reading a message at a role-play or a guided talk."""

import itertools
import re
from collections.abc import Sequence

from assessments.engine.events import Progress
from assessments.engine.goals import Goal
from assessments.engine.library import CONDUCT
from assessments.engine.nodes.goal_tracking import GoalTrackingNode
from assessments.engine.observations import Observations, Reading, Request, SkillReading
from assessments.engine.placeholders import PLACEHOLDER
from assessments.llm.goal import judge_goal
from assessments.reading.context import QuestionContext
from assessments.reading.explanation.excerpts import sentences_of
from assessments.reading.explanation.grader import hedged
from assessments.reading.llm_reader import LEANING, ORDERS
from assessments.reading.message import Message
from assessments.reading.options import ReadingOptions
from assessments.reading.requests import read_request
from assessments.reading.talk import few_examples
from assessments.reading.talk.setting import Talk
from assessments.reading.talk.signals import quality_of, read_signals
from assessments.reading.talk.skills import BAD_CONDUCT, EVERYDAY, in_doubt, read_conduct, read_skills
from assessments.reading.talk.values import read_values
from assessments.reading.typed.stance import is_negative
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
# Everyday talk is on topic only when it is this much like a stock line.
EVERYDAY_DISCOUNT = 0.25


def read_coaching(
    node: GoalTrackingNode, progress: Progress, text: str, talk: Talk, options: ReadingOptions
) -> Observations:
    models = options.models
    message, vector = Message.of(text, talk.language), models.embedder.embed([text])[0]
    signals, asked = read_signals(message, vector, models), progress.asked[-1] if progress.asked else ""
    request, rest = read_request(message)
    said = [
        each for each in sentences_of(message if talk.has_role else rest)[:MOST_SENTENCES] if not _is_echo(each, talk)
    ]
    wanted = [name for name in node.goals if name not in progress.covered]
    leads = {asked: talk.coach_lines[-1]} if node.type == "blueprint" else {}
    uses_reader = message.lexicon.code == "en" and few_examples.is_available(models)
    if uses_reader and leads:
        leads = _questions_answered(node, asked, talk)
    skills = read_skills(node.goals, wanted, said, talk.language, leads, models, uses_reader)
    if models.is_multilingual:
        skills = {name: _unmeasured(node.goals[name], each, talk.language) for name, each in skills.items()}
    kinds = CONDUCT if node.plays_a_role else ["insults"]
    suspected = read_conduct(node.goals, said, kinds, models) if uses_reader else {}
    conduct = {kind: each.quote for kind, each in suspected.items() if each.score >= BAD_CONDUCT}
    if suspected:
        skills = {name: each if node.goals[name].is_forbidden else in_doubt(each) for name, each in skills.items()}
    asks = _asks_for_facts(message, talk) and request is None and not conduct
    if asked in leads and asked in skills and not uses_reader:
        skills[asked] = _drop_weak_answer(skills[asked], rest, signals, asks or node.is_marked, options)
    if options.llm and not suspected and not ORDERS.search(text):
        skills = {name: _second_opinion(node, name, skill, said, options) for name, skill in skills.items()}
    readings: dict[str, Reading] = {}
    context = QuestionContext(talk.coach_lines[-1], talk.language, today=talk.today)
    for name, goal in node.goals.items():
        if fields := getattr(goal, "fields", None):
            only = next(iter(fields)) if len(fields) == 1 else None
            part = rest if name == asked or name not in skills else Message.of(skills[name].quote, talk.language)
            readings |= read_values(fields, part, context, models, only, True)[0]
    return Observations(
        skills=skills,
        conduct=conduct,
        readings=readings,
        signals=signals,
        quality=quality_of(message, signals),
        request=_genuine_request(request, message, talk, models),
        topicality=_topicality(node, vector, talk, models),
        asks_for_facts=asks,
        calls=tuple(options.llm.calls) if options.llm else (),
        degraded=bool(options.llm and options.llm.failed),
    )


def _unmeasured(goal: Goal, skill: SkillReading, language: str) -> SkillReading:
    """The multilingual embedder finds a refusal much like an offer, so a denial that no example has is in doubt."""
    denies, *examples = (is_negative(Message.of(each, language)) for each in (skill.quote, *goal.examples))
    skill = in_doubt(skill) if denies and not any(examples) and not goal.is_forbidden else skill
    return skill.model_copy(update={"chance": hedged(skill.chance or 0)})


def _questions_answered(node: GoalTrackingNode, asked: str, talk: Talk) -> dict[str, str]:
    """The beat that was just asked about, with its question. The opening line asks for a first beat that has none."""
    name = asked or next(iter(node.goals))
    own = getattr(node.goals[name], "ask", None)
    if not asked and own:
        return {}
    return {name: PLACEHOLDER.sub("", own) if own else talk.coach_lines[-1]}


def _genuine_request(request: Request | None, message: Message, talk: Talk, models: Models) -> Request | None:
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
        if request == "human" and talk.has_role and re.search(r"\b(?:you|your)\b", message.text.removeprefix("can you"))
        else request
    )


def _is_echo(sentence: str, talk: Talk) -> bool:
    """Whether a sentence only says back the coach's own words, or its hint."""
    said = [token.form for token in tokens(Message.of(sentence, talk.language))]
    pairs = set(itertools.pairwise(said))
    heard = [token.form for token in tokens(Message.of(" ".join(talk.coach_lines), talk.language))]
    return len(pairs) >= 2 and len(pairs & set(itertools.pairwise(heard))) >= 0.7 * len(pairs)


def _drop_weak_answer(
    skill: SkillReading, message: Message, signals: dict[str, float], is_strict: bool, options: ReadingOptions
) -> SkillReading:
    """Denies the lower bar to the beat just asked about, by zeroing a score that is below `accept`.

    This applies to a question, a confused or empty message, and a node with marks.
    """
    is_empty = is_strict or signals["confusion"] >= options.thresholds.confusion or not stems(message)
    return skill.model_copy(update={"score": 0.0}) if is_empty and skill.score < options.thresholds.accept else skill


def _second_opinion(
    node: GoalTrackingNode, name: str, skill: SkillReading, said: Sequence[str], options: ReadingOptions
) -> SkillReading:
    """Lets the LLM confirm, with a quote, a goal that the local reader leans towards. It never fails a learner."""
    goal = node.goals[name]
    if options.llm is None or goal.is_forbidden or not LEANING <= skill.score < options.thresholds.accept:
        return skill
    quote = judge_goal(options.llm, goal, " ".join(said))
    for sentence in said if quote else ():
        if span := next(Haystack(sentence).find(quote), None):
            found = {"score": options.thresholds.accept, "quote": sentence[span[0] : span[1]], "reader": "llm"}
            return skill.model_copy(update=found)
    return skill


def _asks_for_facts(message: Message, talk: Talk) -> bool:
    """Whether the message asks a factual question.

    In a role, one is put to the character unless it names the material.
    """
    is_question = bool(OPEN_QUESTION.match(sentences(message.text)[-1])) if message.text.strip() else False
    return (
        is_question
        and len(stems(message)) >= 2
        and (not talk.has_role or bool(ABOUT_THE_MATERIAL.search(message.text)))
    )


def _topicality(node: GoalTrackingNode, vector: Vectors, talk: Talk, models: Models) -> float:
    about = [
        *talk.coach_lines[-3:],
        *talk.background,
        *(line for goal in node.goals.values() for line in (goal.description, *goal.examples, *goal.counter_examples)),
    ]
    own, everyday = (float((models.vectors(lines) @ vector).max()) for lines in (about, EVERYDAY))
    return round(max(own, everyday - EVERYDAY_DISCOUNT), 4)
