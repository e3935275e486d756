"""The form editor's controls: for each kind of thing in the format, its keys in the order that a trainer meets them."""

from typing import Any

from assessments.engine.fields import FIELD_TYPES
from assessments.engine.library import LIBRARY
from assessments.engine.thresholds import Thresholds

Control = dict[str, Any]


def _control(key: str, kind: str, label: str, hint: str = "", *, more: bool = False, **rest: Any) -> Control:
    """Describes one control of the form. One with `more` is folded away until it is wanted."""
    return {"key": key, "kind": kind, "label": label, "hint": hint, "more": more, **rest}


def _folded_control(key: str, kind: str, label: str, hint: str = "", **rest: Any) -> Control:
    return _control(key, kind, label, hint, more=True, **rest)


ALTERNATIVES = "One on each line. Put other wordings of the same one after it, with | between."
SCENARIO = [
    _control("role", "line", "Who the coach plays", "In a role-play, the learner is shown this and the situation."),
    _control("context", "text", "The situation"),
    _control("constraints", "lines", "What the coach keeps to", "One on each line."),
    _control("style", "line", "How the coach speaks"),
]
ROLE = [
    *SCENARIO,
    _control("facts", "pairs", "What the character knows", "One on each line, like What happened?: The chain snapped."),
    _folded_control("practises", "line", "What the learner is told they are practising", placeholder="The objectives"),
    _folded_control(
        "endings",
        "group",
        "The character's last words",
        controls=[
            _control("good", "line", "If it went well"),
            _control("mixed", "line", "If it went partly well"),
            _control("bad", "line", "If it went badly"),
        ],
    ),
]
THRESHOLDS = _folded_control(
    "thresholds",
    "group",
    "Thresholds",
    controls=[
        _control(name, "short", name.replace("_", " ").capitalize(), placeholder=field.default)
        for name, field in Thresholds.model_fields.items()
    ],
)
FEEDBACK = {
    "after_pass": "What they missed, and the right answers once they pass",
    "at_end": "Everything at the end, even before a resit",
    "after_each": "Everything after each question",
    "score_only": "Only the score",
    "never": "Only pass or fail",
}
SKILL_CHOICES = {"": "One of my own"} | {name: skill.description for name, skill in LIBRARY.items()}
WAIT_FOR = {"all": "Every unclear answer", "decisive": "Only answers that could change it"}
ON_UNSAFE = {"mark": "Is marked wrong", "fail": "Fails the attempt"}
MUST_NOT = (
    "Optional. Wrong things to do, one on each line, such as “Hide medicines in food”. "
    "A reviewer sees any answer that seems to say one."
)
SETTINGS = [
    _control("title", "line", "Title"),
    _control("documents", "documents", "Documents that the keys rest on"),
    _control("pass_mark", "short", "Pass mark", "A share of the points, such as 80%.", placeholder="80%"),
    _control("max_attempts", "short", "Attempts allowed", placeholder="No limit"),
    _control("time_limit_minutes", "short", "Minutes allowed", placeholder="No limit"),
    _control("feedback", "select", "What learners are told", choices=FEEDBACK),
    _control("wait_for", "select", "A result waits for", choices=WAIT_FOR),
    _control("must_not", "lines", "What must not be said, in any answer", MUST_NOT),
    _control("on_unsafe", "select", "An answer that a reviewer finds unsafe", choices=ON_UNSAFE),
    _folded_control(
        "outcome_risk",
        "short",
        "Risk of a wrong pass or fail",
        "Above this chance a reviewer checks the marks that a model gave.",
        placeholder="5%",
    ),
    _folded_control("slug", "short", "Slug", "Its name in the API."),
    _folded_control("language", "short", "Language", "Such as en, en-GB or de.", placeholder="en"),
    _folded_control(
        "audit_share", "short", "Share of verdicts audited", "Such as 2%.", placeholder="As for the service"
    ),
    _folded_control("hide_names", "flag", "Hide learners' names from reviewers"),
    _folded_control("learn", "flag", "Learn from reviewers' rulings", default=True),
    _folded_control("scenario", "group", "Scenario for all conversations", controls=ROLE),
    THRESHOLDS,
]

LIMITS = [
    _folded_control("min", "short", "Lowest that makes sense"),
    _folded_control("max", "short", "Highest that makes sense"),
]
WITH_THE_KEY = "Learners see it with the verdict, but only when they may see the right answer."
ANSWER_FEEDBACK = _control("feedback", "by_answer", "Feedback on particular answers", WITH_THE_KEY, keyed=True)
VERDICT_FEEDBACK = _control(
    "feedback",
    "group",
    "Feedback on the question",
    controls=[
        _control("general", "text", "After any answer", WITH_THE_KEY),
        _control("right", "text", "If it is right"),
        _control("wrong", "text", "If it is wrong"),
        _control("partial", "text", "If it is partly right", placeholder="As if it is wrong"),
    ],
)
NUMBER = [
    _control("expect", "short", "Right answer", keyed=True),
    _control("unit", "short", "Unit", placeholder="day, EUR, percent…"),
    _control("tolerance", "short", "Give or take", keyed=True, placeholder=0),
    ANSWER_FEEDBACK,
    *LIMITS,
    _folded_control("require_unit", "flag", "The unit must be given"),
    _folded_control("conversions", "pairs", "Conversions of your own", "One on each line, like day: 8 hour"),
]
EXACT, NEED = (
    _folded_control("exact", "flag", "Accept only these very words"),
    _folded_control("need", "short", "How many are needed", keyed=True, placeholder="All"),
)
OWN_FORMS: dict[str, tuple[str, list[Control]]] = {
    "number": ("A number", NUMBER),
    "integer": ("A whole number", NUMBER),
    "term": (
        "A name or term",
        [
            _control("expect", "lines", "Right answers", "One wording on each line.", keyed=True),
            ANSWER_FEEDBACK,
            EXACT,
            _folded_control("match_case", "flag", "Capital letters matter"),
        ],
    ),
    "choice": (
        "A choice",
        [
            _control("options", "options", "Options", "One on each line."),
            _control("expect", "picks", "Right options", keyed=True),
            ANSWER_FEEDBACK,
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
            ANSWER_FEEDBACK,
            NEED,
            _folded_control("reject", "wordings", "Wrong items, which cancel a right one", ALTERNATIVES, keyed=True),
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
    "text": ("Free text", [_folded_control("quoted", "flag", "Take what is in quotation marks")]),
}
ANY_FIELD = [
    _control("ask", "line", "Question for it", keyed=False),
    _control("default", "lines", "Default", keyed=False, single=True),
    _folded_control("label", "line", "What clarifications call it"),
    _folded_control("required", "flag", "Required", keyed=False, default=True),
    _folded_control("remember", "flag", "Assume what they confirmed last time", keyed=False),
]


def field_forms() -> dict[str, tuple[str, list[Control]]]:
    """Returns the title and controls of each field type.

    A type with no form of its own gets a box for its key, and for its limits if it has them.
    """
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


def _goals(key: str, noun: str, own: list[Control], *first: Control) -> Control:
    shared = [
        *first,
        _control("description", "line", "Description", "Start with a verb: “Says sorry for what happened”."),
        _control(
            "examples",
            "lines",
            "Examples",
            "Things that a learner might say, one on each line. Three will do.",
        ),
        _control("counter_examples", "lines", "Counter-examples", "Near misses, one on each line."),
        _folded_control("required", "flag", "Required", default=True),
        _folded_control("source", "line", "Quote from the documents, to reread after a miss"),
    ]
    return _control(key, "named", key.capitalize(), noun=noun, controls=shared + own)


NEXT, MUST_ASK = (
    _control("next", "edges", "What comes next"),
    _folded_control("must_ask", "flag", "Every path must lead through it"),
)
ID = _folded_control("id", "id", "Id", "Branches and results name it by this.")


def _marking_controls(points: object) -> list[Control]:
    return [
        _folded_control("points", "short", "Points", placeholder=points),
        _folded_control("must_pass", "flag", "It must be right for a pass"),
        MUST_ASK,
        ID,
        THRESHOLDS,
        NEXT,
    ]


def _conversation_controls(*own: Control, scenario: list[Control] = SCENARIO) -> list[Control]:
    opening, turns = (
        _control("ask", "text", "Opening line"),
        _folded_control("max_turns", "short", "Most turns", placeholder=10),
    )
    return [opening, _control("scenario", "group", "Scenario", controls=scenario), *own, turns, *_marking_controls(0)]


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
            _control("must_not", "lines", "What must not be said", MUST_NOT),
            VERDICT_FEEDBACK,
            _folded_control("clarify", "lines", "Your own clarifications", "Up to two, one on each line."),
            _folded_control("derived", "flag", "The key follows from the source, but isn't stated there"),
            _folded_control(
                "on_wrong",
                "select",
                "A wrong answer is",
                choices={"mark": "Marked wrong", "clarify": "Asked about again"},
            ),
            *_marking_controls(1),
        ],
    ),
    "info": ("Note", [_control("say", "text", "What is said"), MUST_ASK, ID, NEXT]),
    "flexible": (
        "Role-play",
        _conversation_controls(
            _goals(
                "objectives",
                "objective",
                [
                    _control("nudge", "lines", "What the coach says to draw it out", "Each line is said once."),
                    _control("reaction", "line", "What the coach says on hearing it"),
                    _control("forbidden", "flag", "Forbidden: doing this fails the role-play"),
                    _folded_control("coaching", "line", "If it is forbidden, what to do instead"),
                ],
                _control("skill", "select", "Skill", "One from the library needs no examples.", choices=SKILL_CHOICES),
            ),
            scenario=ROLE,
        ),
    ),
    "blueprint": (
        "Guided talk",
        _conversation_controls(
            _goals(
                "beats", "beat", [_control("ask", "line", "Question for it"), _fields("Values to capture", keyed=False)]
            )
        ),
    ),
    "intake": (
        "Intake",
        _conversation_controls(
            _fields("Values to gather", keyed=False),
            _control(
                "risk",
                "select",
                "Before going ahead",
                choices={"high": "Wait for a yes to the summary", "low": "Go ahead once it is clear"},
            ),
            _folded_control("max_questions", "short", "Most questions", placeholder=4),
        ),
    ),
    "pool": (
        "Pool",
        [
            _control("draw", "short", "How many are asked"),
            _control("nodes", "members", "Questions in the pool"),
            *_marking_controls("Each question's own"),
        ],
    ),
}
CONTROLS: dict[str, Any] = {
    "settings": SETTINGS,
    "nodes": {name: {"label": label, "controls": controls} for name, (label, controls) in NODE_TYPES.items()},
}
