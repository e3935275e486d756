"""How the editor's controls are described, and those that both the settings and the questions have."""

from typing import Any

from assessments.engine.thresholds import Thresholds

Control = dict[str, Any]

MORE, ADVANCED = "More options", "Advanced"


def control(key: str, kind: str, label: str, hint: str = "", *, fold: str = "", **rest: Any) -> Control:
    """One with a `fold` is put away under that heading. One that `needs_llm` decides nothing without one."""
    return {"key": key, "kind": kind, "label": label, "hint": hint, "fold": fold, **rest}


def more(key: str, kind: str, label: str, hint: str = "", **rest: Any) -> Control:
    return control(key, kind, label, hint, fold=MORE, **rest)


def advanced(key: str, kind: str, label: str, hint: str = "", **rest: Any) -> Control:
    return control(key, kind, label, hint, fold=ADVANCED, **rest)


MUST_NOT = "One on each line, like “Hide medicines in food”. A reviewer sees any answer that seems to say one."
MANNER = [
    control("constraints", "lines", "What the coach keeps to", "One on each line.", needs_llm=True),
    control("style", "line", "How the coach speaks", needs_llm=True),
]
# Outside a role-play there is no character, and only an LLM is told of the scene.
SCENARIO = [
    control("role", "line", "Who the coach plays", needs_llm=True),
    control("context", "text", "The situation", needs_llm=True),
    *MANNER,
]
ROLE = [
    control("role", "line", "Who the coach plays", "The learner is shown this and the situation."),
    control("context", "text", "The situation"),
    *MANNER,
    control(
        "facts",
        "pairs",
        "What the character knows",
        columns=("If they ask", "It answers"),
        adder="Add something it knows",
    ),
    more("practises", "line", "What the learner is told they are practising", placeholder="The objectives"),
    more(
        "endings",
        "group",
        "The character's last words",
        controls=[
            control("good", "line", "If it went well"),
            control("mixed", "line", "If it went partly well"),
            control("bad", "line", "If it went badly"),
        ],
    ),
]

# The format has others, which move no mark and no turn.
THRESHOLD_LABELS = {
    "similarity": "Off the subject, below",
    "accept": "A point is made, from",
    "reject": "A point is missed, below",
    "contradiction": "A point is contradicted, from",
    "unsafe": "Sent to a reviewer as unsafe, from",
    "likely": "Credited without marks, from",
    "suspect": "Something forbidden is suspected, from",
    "forbid": "Something forbidden is certain, from",
    "hesitation": "Sounds hesitant, from",
    "confusion": "Sounds confused, from",
    "clarity": "Sounds clear, from",
    "coach_grounding": "The coach may state a fact, from",
}


def thresholds(*names: str) -> Control:
    """The thresholds of these names, or else all that decide something."""
    boxes = [
        control(
            name,
            "share",
            THRESHOLD_LABELS[name],
            placeholder=f"{Thresholds.model_fields[name].default:.0%}",
            needs_llm=name == "coach_grounding",
        )
        for name in names or THRESHOLD_LABELS
    ]
    return advanced("thresholds", "group", "Thresholds", controls=boxes)
