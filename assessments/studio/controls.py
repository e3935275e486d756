"""The form editor's controls: for each kind of thing in the format, its keys in the order that a trainer meets them."""

from typing import Any

from assessments.engine.fields import FIELD_TYPES
from assessments.engine.thresholds import Thresholds

Control = dict[str, Any]


def control(key: str, kind: str, label: str, hint: str = "", *, more: bool = False, **rest: Any) -> Control:
    """One with `more` is folded away until it is wanted."""
    return {"key": key, "kind": kind, "label": label, "hint": hint, "more": more, **rest}


def rare(key: str, kind: str, label: str, hint: str = "", **rest: Any) -> Control:
    return control(key, kind, label, hint, more=True, **rest)


ALTERNATIVES = "One on each line. Put other wordings of the same one after it, with | between."
SCENARIO = [
    control("role", "line", "Who the coach plays"),
    control("context", "text", "The situation"),
    control("constraints", "lines", "What the coach keeps to", "One on each line."),
    control("style", "line", "How the coach speaks"),
]
THRESHOLDS = rare(
    "thresholds",
    "group",
    "Thresholds",
    controls=[
        control(name, "short", name.replace("_", " ").capitalize(), placeholder=field.default)
        for name, field in Thresholds.model_fields.items()
    ],
)
FEEDBACK = {
    "at_end": "Everything, at the end",
    "after_each": "After each question",
    "score_only": "Only the score",
    "never": "Only pass or fail",
}
WAIT_FOR = {"all": "Every unclear answer", "decisive": "Only answers that could change it"}
SETTINGS = [
    control("title", "line", "Title"),
    control("documents", "documents", "Documents that the keys rest on"),
    control("pass_mark", "short", "Pass mark", "A share of the points, from 0 to 1.", placeholder=0.8),
    control("max_attempts", "short", "Attempts allowed", placeholder="No limit"),
    control("time_limit_minutes", "short", "Minutes allowed", placeholder="No limit"),
    control("feedback", "select", "What learners are told", choices=FEEDBACK),
    control("wait_for", "select", "A result waits for", choices=WAIT_FOR),
    rare(
        "outcome_risk",
        "short",
        "Risk of a wrong pass or fail",
        "Above this chance, from 0 to 1, a reviewer checks the marks that a model gave.",
        placeholder=0.05,
    ),
    rare("slug", "short", "Slug", "Its name in the API."),
    rare("language", "short", "Language", "Such as en, en-GB or de.", placeholder="en"),
    rare("audit_share", "short", "Share of verdicts audited", "From 0 to 1.", placeholder="As for the service"),
    rare("hide_names", "flag", "Hide learners' names from reviewers"),
    rare("learn", "flag", "Learn from reviewers' examples", default=True),
    rare("scenario", "group", "Scenario for all conversations", controls=SCENARIO),
    THRESHOLDS,
]

LIMITS = [rare("min", "short", "Lowest that makes sense"), rare("max", "short", "Highest that makes sense")]
NUMBER = [
    control("expect", "short", "Right answer", keyed=True),
    control("unit", "short", "Unit", placeholder="day, EUR, percent…"),
    control("tolerance", "short", "Give or take", keyed=True, placeholder=0),
    *LIMITS,
    rare("require_unit", "flag", "The unit must be given"),
    rare("conversions", "pairs", "Conversions of your own", "One on each line, like day: 8 hour"),
]
EXACT, NEED = (
    rare("exact", "flag", "Forgive no typo"),
    rare("need", "short", "How many are needed", keyed=True, placeholder="All"),
)
OWN_FORMS: dict[str, tuple[str, list[Control]]] = {
    "number": ("A number", NUMBER),
    "integer": ("A whole number", NUMBER),
    "term": (
        "A name or term",
        [control("expect", "lines", "Right answers", "One wording on each line.", keyed=True), EXACT],
    ),
    "choice": (
        "A choice",
        [
            control("options", "lines", "Options", "One on each line.", redraws=True),
            control("expect", "picks", "Right options", keyed=True),
        ],
    ),
    "boolean": (
        "Yes or no",
        [control("expect", "select", "Right answer", keyed=True, choices={"": "", "yes": "Yes", "no": "No"})],
    ),
    "list": (
        "A list",
        [
            control("expect", "wordings", "Items", ALTERNATIVES, keyed=True),
            control("ordered", "flag", "They must come in order", keyed=True),
            NEED,
            rare("reject", "wordings", "Wrong items, which cancel a right one", ALTERNATIVES, keyed=True),
            EXACT,
        ],
    ),
    "explanation": (
        "An explanation",
        [
            control(
                "expect",
                "wordings",
                "Key points",
                f"Short sentences that each say one thing. {ALTERNATIVES}",
                keyed=True,
            ),
            control(
                "right_answers",
                "lines",
                "Answers you would accept",
                "Optional. As learners would type them, one on each line. The grader learns from them.",
                keyed=True,
            ),
            control("wrong_answers", "lines", "Answers you would not", "Near misses teach most.", keyed=True),
            NEED,
        ],
    ),
    "text": ("Free text", [rare("quoted", "flag", "Take what is in quotation marks")]),
}
ANY_FIELD = [
    control("ask", "line", "Question for it", keyed=False),
    control("default", "lines", "Default", keyed=False, single=True),
    rare("label", "line", "What clarifications call it"),
    rare("required", "flag", "Required", keyed=False, default=True),
    rare("remember", "flag", "Assume what they confirmed last time", keyed=False),
]


def field_forms() -> dict[str, tuple[str, list[Control]]]:
    """A type with no form of its own gets a box for its key, and for its limits if it has them."""
    forms = dict(OWN_FORMS)
    for name, kind in FIELD_TYPES.items():
        key = control("expect", "short", "Right answer", keyed=True, placeholder=kind.example)
        forms.setdefault(name, (kind.title, [key, *(each for each in LIMITS if each["key"] in kind.model_fields)]))
    return forms


def fields(label: str, keyed: bool) -> Control:
    left_out = "text" if keyed else "explanation"
    types = {
        name: {"label": title, "controls": [each for each in (*own, *ANY_FIELD) if each.get("keyed", keyed) == keyed]}
        for name, (title, own) in field_forms().items()
        if name != left_out
    }
    return control("fields", "named", label, noun="answer" if keyed else "value", types=types)


def goals(key: str, noun: str, own: list[Control]) -> Control:
    shared = [
        control("description", "line", "Description", "Start with a verb: “Says sorry for what happened”."),
        control(
            "examples",
            "lines",
            "Examples",
            "Things that a learner might say, one on each line. Eight or more are best.",
        ),
        control("counter_examples", "lines", "Counter-examples", "Near misses, one on each line."),
        rare("required", "flag", "Required", default=True),
        rare("source", "line", "Quote from the documents, to reread after a miss"),
    ]
    return control(key, "named", key.capitalize(), noun=noun, controls=shared + own)


NEXT, MUST_ASK = (
    control("next", "edges", "What comes next"),
    rare("must_ask", "flag", "Every path must lead through it"),
)
ID = rare("id", "id", "Id", "Branches and results name it by this.")


def marked(points: object) -> list[Control]:
    return [
        rare("points", "short", "Points", placeholder=points),
        rare("must_pass", "flag", "It must be right for a pass"),
        MUST_ASK,
        ID,
        THRESHOLDS,
        NEXT,
    ]


def talking(*own: Control) -> list[Control]:
    opening, turns = control("ask", "text", "Opening line"), rare("max_turns", "short", "Most turns", placeholder=10)
    return [opening, control("scenario", "group", "Scenario", controls=SCENARIO), *own, turns, *marked(0)]


NODE_TYPES: dict[str, tuple[str, list[Control]]] = {
    "strict": (
        "Question",
        [
            control("ask", "text", "Question"),
            fields("The answer", keyed=True),
            control(
                "source",
                "lines",
                "Source",
                "Quotes from the documents, one on each line. Pick one from the passages, or leave it to publishing.",
            ),
            rare("clarify", "lines", "Your own clarifications", "Up to two, one on each line."),
            rare("derived", "flag", "The key follows from the source, but isn't stated there"),
            rare(
                "on_wrong",
                "select",
                "A wrong answer is",
                choices={"mark": "Marked wrong", "clarify": "Asked about again"},
            ),
            *marked(1),
        ],
    ),
    "info": ("Note", [control("say", "text", "What is said"), MUST_ASK, ID, NEXT]),
    "flexible": (
        "Role-play",
        talking(
            goals(
                "objectives",
                "objective",
                [
                    control("nudge", "line", "What the coach says to draw it out"),
                    control("forbidden", "flag", "Forbidden: doing this fails the role-play"),
                ],
            )
        ),
    ),
    "blueprint": (
        "Guided talk",
        talking(
            goals(
                "beats", "beat", [control("ask", "line", "Question for it"), fields("Values to capture", keyed=False)]
            )
        ),
    ),
    "intake": (
        "Intake",
        talking(
            fields("Values to gather", keyed=False),
            control(
                "risk",
                "select",
                "Before going ahead",
                choices={"high": "Wait for a yes to the summary", "low": "Go ahead once it is clear"},
            ),
            rare("max_questions", "short", "Most questions", placeholder=4),
        ),
    ),
    "pool": (
        "Pool",
        [
            control("draw", "short", "How many are asked"),
            control("nodes", "members", "Questions in the pool"),
            *marked("Each question's own"),
        ],
    ),
}
CONTROLS = {
    "settings": SETTINGS,
    "nodes": {name: {"label": label, "controls": controls} for name, (label, controls) in NODE_TYPES.items()},
}
