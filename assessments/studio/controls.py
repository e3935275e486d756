"""The form editor's controls: for each kind of thing in the format, its keys in the order that a trainer meets them."""

from typing import Any

from assessments.engine.fields import FIELD_TYPES
from assessments.engine.thresholds import Thresholds

Control = dict[str, Any]


def _control(key: str, kind: str, label: str, hint: str = "", *, more: bool = False, **rest: Any) -> Control:
    """One with `more` is folded away until it is wanted."""
    return {"key": key, "kind": kind, "label": label, "hint": hint, "more": more, **rest}


def _rare(key: str, kind: str, label: str, hint: str = "", **rest: Any) -> Control:
    return _control(key, kind, label, hint, more=True, **rest)


ALTERNATIVES = "One on each line. Put other wordings of the same one after it, with | between."
SCENARIO = [
    _control("role", "line", "Who the coach plays"),
    _control("context", "text", "The situation"),
    _control("constraints", "lines", "What the coach keeps to", "One on each line."),
    _control("style", "line", "How the coach speaks"),
]
THRESHOLDS = _rare(
    "thresholds",
    "group",
    "Thresholds",
    controls=[
        _control(name, "short", name.replace("_", " ").capitalize(), placeholder=field.default)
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
    _control("title", "line", "Title"),
    _control("documents", "documents", "Documents that the keys rest on"),
    _control("pass_mark", "short", "Pass mark", "A share of the points, from 0 to 1.", placeholder=0.8),
    _control("max_attempts", "short", "Attempts allowed", placeholder="No limit"),
    _control("time_limit_minutes", "short", "Minutes allowed", placeholder="No limit"),
    _control("feedback", "select", "What learners are told", choices=FEEDBACK),
    _control("wait_for", "select", "A result waits for", choices=WAIT_FOR),
    _rare(
        "outcome_risk",
        "short",
        "Risk of a wrong pass or fail",
        "Above this chance, from 0 to 1, a reviewer checks the marks that a model gave.",
        placeholder=0.05,
    ),
    _rare("slug", "short", "Slug", "Its name in the API."),
    _rare("language", "short", "Language", "Such as en, en-GB or de.", placeholder="en"),
    _rare("audit_share", "short", "Share of verdicts audited", "From 0 to 1.", placeholder="As for the service"),
    _rare("hide_names", "flag", "Hide learners' names from reviewers"),
    _rare("learn", "flag", "Learn from reviewers' examples", default=True),
    _rare("scenario", "group", "Scenario for all conversations", controls=SCENARIO),
    THRESHOLDS,
]

LIMITS = [_rare("min", "short", "Lowest that makes sense"), _rare("max", "short", "Highest that makes sense")]
NUMBER = [
    _control("expect", "short", "Right answer", keyed=True),
    _control("unit", "short", "Unit", placeholder="day, EUR, percent…"),
    _control("tolerance", "short", "Give or take", keyed=True, placeholder=0),
    *LIMITS,
    _rare("require_unit", "flag", "The unit must be given"),
    _rare("conversions", "pairs", "Conversions of your own", "One on each line, like day: 8 hour"),
]
EXACT, NEED = (
    _rare("exact", "flag", "Forgive no typo"),
    _rare("need", "short", "How many are needed", keyed=True, placeholder="All"),
)
OWN_FORMS: dict[str, tuple[str, list[Control]]] = {
    "number": ("A number", NUMBER),
    "integer": ("A whole number", NUMBER),
    "term": (
        "A name or term",
        [_control("expect", "lines", "Right answers", "One wording on each line.", keyed=True), EXACT],
    ),
    "choice": (
        "A choice",
        [
            _control("options", "lines", "Options", "One on each line.", redraws=True),
            _control("expect", "picks", "Right options", keyed=True),
        ],
    ),
    "boolean": (
        "Yes or no",
        [_control("expect", "select", "Right answer", keyed=True, choices={"": "", "yes": "Yes", "no": "No"})],
    ),
    "list": (
        "A list",
        [
            _control("expect", "wordings", "Items", ALTERNATIVES, keyed=True),
            _control("ordered", "flag", "They must come in order", keyed=True),
            NEED,
            _rare("reject", "wordings", "Wrong items, which cancel a right one", ALTERNATIVES, keyed=True),
            EXACT,
        ],
    ),
    "explanation": (
        "An explanation",
        [
            _control(
                "expect",
                "wordings",
                "Key points",
                f"Short sentences that each say one thing. {ALTERNATIVES}",
                keyed=True,
            ),
            _control(
                "right_answers",
                "lines",
                "Answers you would accept",
                "Optional. As learners would type them, one on each line. The grader learns from them.",
                keyed=True,
            ),
            _control("wrong_answers", "lines", "Answers you would not", "Near misses teach most.", keyed=True),
            NEED,
        ],
    ),
    "text": ("Free text", [_rare("quoted", "flag", "Take what is in quotation marks")]),
}
ANY_FIELD = [
    _control("ask", "line", "Question for it", keyed=False),
    _control("default", "lines", "Default", keyed=False, single=True),
    _rare("label", "line", "What clarifications call it"),
    _rare("required", "flag", "Required", keyed=False, default=True),
    _rare("remember", "flag", "Assume what they confirmed last time", keyed=False),
]


def field_forms() -> dict[str, tuple[str, list[Control]]]:
    """A type with no form of its own gets a box for its key, and for its limits if it has them."""
    forms = dict(OWN_FORMS)
    for name, kind in FIELD_TYPES.items():
        key = _control("expect", "short", "Right answer", keyed=True, placeholder=kind.example)
        forms.setdefault(name, (kind.title, [key, *(each for each in LIMITS if each["key"] in kind.model_fields)]))
    return forms


def _fields(label: str, keyed: bool) -> Control:
    left_out = "text" if keyed else "explanation"
    types = {
        name: {"label": title, "controls": [each for each in (*own, *ANY_FIELD) if each.get("keyed", keyed) == keyed]}
        for name, (title, own) in field_forms().items()
        if name != left_out
    }
    return _control("fields", "named", label, noun="answer" if keyed else "value", types=types)


def _goals(key: str, noun: str, own: list[Control]) -> Control:
    shared = [
        _control("description", "line", "Description", "Start with a verb: “Says sorry for what happened”."),
        _control(
            "examples",
            "lines",
            "Examples",
            "Things that a learner might say, one on each line. Eight or more are best.",
        ),
        _control("counter_examples", "lines", "Counter-examples", "Near misses, one on each line."),
        _rare("required", "flag", "Required", default=True),
        _rare("source", "line", "Quote from the documents, to reread after a miss"),
    ]
    return _control(key, "named", key.capitalize(), noun=noun, controls=shared + own)


NEXT, MUST_ASK = (
    _control("next", "edges", "What comes next"),
    _rare("must_ask", "flag", "Every path must lead through it"),
)
ID = _rare("id", "id", "Id", "Branches and results name it by this.")


def _marked(points: object) -> list[Control]:
    return [
        _rare("points", "short", "Points", placeholder=points),
        _rare("must_pass", "flag", "It must be right for a pass"),
        MUST_ASK,
        ID,
        THRESHOLDS,
        NEXT,
    ]


def _talking(*own: Control) -> list[Control]:
    opening, turns = _control("ask", "text", "Opening line"), _rare("max_turns", "short", "Most turns", placeholder=10)
    return [opening, _control("scenario", "group", "Scenario", controls=SCENARIO), *own, turns, *_marked(0)]


NODE_TYPES: dict[str, tuple[str, list[Control]]] = {
    "strict": (
        "Question",
        [
            _control("ask", "text", "Question"),
            _fields("The answer", keyed=True),
            _control(
                "source",
                "lines",
                "Source",
                "Quotes from the documents, one on each line. Pick one from the passages, or leave it to publishing.",
            ),
            _rare("clarify", "lines", "Your own clarifications", "Up to two, one on each line."),
            _rare("derived", "flag", "The key follows from the source, but isn't stated there"),
            _rare(
                "on_wrong",
                "select",
                "A wrong answer is",
                choices={"mark": "Marked wrong", "clarify": "Asked about again"},
            ),
            *_marked(1),
        ],
    ),
    "info": ("Note", [_control("say", "text", "What is said"), MUST_ASK, ID, NEXT]),
    "flexible": (
        "Role-play",
        _talking(
            _goals(
                "objectives",
                "objective",
                [
                    _control("nudge", "line", "What the coach says to draw it out"),
                    _control("forbidden", "flag", "Forbidden: doing this fails the role-play"),
                ],
            )
        ),
    ),
    "blueprint": (
        "Guided talk",
        _talking(
            _goals(
                "beats", "beat", [_control("ask", "line", "Question for it"), _fields("Values to capture", keyed=False)]
            )
        ),
    ),
    "intake": (
        "Intake",
        _talking(
            _fields("Values to gather", keyed=False),
            _control(
                "risk",
                "select",
                "Before going ahead",
                choices={"high": "Wait for a yes to the summary", "low": "Go ahead once it is clear"},
            ),
            _rare("max_questions", "short", "Most questions", placeholder=4),
        ),
    ),
    "pool": (
        "Pool",
        [
            _control("draw", "short", "How many are asked"),
            _control("nodes", "members", "Questions in the pool"),
            *_marked("Each question's own"),
        ],
    ),
}
CONTROLS = {
    "settings": SETTINGS,
    "nodes": {name: {"label": label, "controls": controls} for name, (label, controls) in NODE_TYPES.items()},
}
