"""What every message is read for: the common skills, bad conduct, and whether it asks, offers or greets."""

from functools import lru_cache

from assessments.engine.goals import Goal
from assessments.engine.library import CONDUCT, MOVES, SKILLS
from assessments.engine.observations import SkillReading
from assessments.reading.scoring import heads
from assessments.reading.scoring.heads import Head
from assessments.reading.talk.spotting import Said, Sought, Spotter
from documents.encoders import Models

ACTS = (*SKILLS, *CONDUCT, *MOVES)
# The reader is asked this once, and each act's head weighs what it made of the message on the way.
CLAIM = "is rude, blaming, threatening or dishonest"
SOUGHT = Sought(CLAIM, CLAIM, (CLAIM,))
# From these chances on, the character answers an act, and bad conduct is named and earns nothing.
LIKELY_ACT, BAD_CONDUCT = 0.5, 0.4
# A guided talk is full of hard words about others, and has no character to take offence.
SURELY_UNCIVIL = 0.9
# Added to a common skill's log-odds where it is an objective: those who practise it show it more than others do.
PRACTISING = 1.5
# How like a skill's description a trainer's must be, and how surely it must follow from it.
LIKE_THE_SKILL, NO_NARROWER = 0.55, 0.8


def fitted_to(models: Models) -> tuple[str, str]:
    """The embedder and the reader that a head must suit."""
    return models.embedder_name, models.reader_name or models.entailer_name


def shipped_head(name: str, models: Models) -> Head | None:
    return heads.shipped("skills").find(name, *fitted_to(models))


def read_acts(names: tuple[str, ...], said: Said) -> dict[str, SkillReading]:
    """The likeliest first. With models that the shipped heads don't suit, there are none."""
    found = {name: Spotter(SOUGHT, head).read(said) for name in names if (head := shipped_head(name, said.models))}
    return dict(sorted(found.items(), key=lambda each: -each[1].score))


@lru_cache(maxsize=500)
def conduct_in(examples: tuple[str, ...], language: str, models: Models) -> frozenset[str]:
    """The kinds that a trainer's good examples seem to hold. A guard's warning, say, is then no threat."""
    readings = (read_acts(tuple(CONDUCT), Said.line("", each, language, models)) for each in examples)
    return frozenset(kind for found in readings for kind, each in found.items() if each.score >= LIKELY_ACT)


def skill_meant_by(goal: Goal, heard: str, language: str, models: Models) -> str:
    """The common skill that a trainer has described in their own words, if any. Its head knows far more lines."""
    likeness = {name: models.embedder.cosine(each.description, goal.description) for name, each in SKILLS.items()}
    name = max(likeness, key=likeness.__getitem__)
    if likeness[name] < LIKE_THE_SKILL or not (models.english_reader and (head := shipped_head(name, models))):
        return ""
    ours = Goal(description=SKILLS[name].description).in_a_sentence
    # "Apologises and takes the blame" asks for more than the skill.
    theirs = Sought.of(goal, language).claim
    [judged] = models.english_reader.judge([(f"The speaker {ours}.", f"The speaker {theirs}.")])

    def is_found(text: str) -> bool:
        return Spotter(SOUGHT, head, PRACTISING).logit(Said.line(heard, text, language, models), text) > 0

    is_same = judged.entails >= NO_NARROWER and all(map(is_found, goal.examples[:3]))
    return name if is_same and not any(map(is_found, goal.counter_examples[:3])) else ""
