"""The form editor's controls: for each kind of thing in the format, its keys in the order that a trainer meets them."""

from typing import Any

from assessments.engine.fields import FIELD_TYPES
from assessments.engine.library import LIBRARY
from assessments.studio import as_written
from assessments.studio.form_parts import MUST_NOT, ROLE, SCENARIO, Control, advanced, control, more, thresholds
from assessments.studio.setting_controls import SETTINGS

ALTERNATIVES = "One on each line. Put | between wordings of the same one."
SKILL_CHOICES = {"": "One of my own"} | {name: skill.description for name, skill in LIBRARY.items()}
WITH_THE_KEY = "Learners see it only when they may see the right answer."
ANSWER_FEEDBACK = control("feedback", "by_answer", "Feedback on particular answers", WITH_THE_KEY, keyed=True)
VERDICT_FEEDBACK = control(
    "feedback",
    "group",
    "Feedback on the question",
    controls=[
        control("general", "text", "After any answer", WITH_THE_KEY),
        control("right", "text", "If it is right"),
        control("wrong", "text", "If it is wrong"),
        control("partial", "text", "If it is partly right", placeholder="As if it is wrong"),
    ],
)


def _limits(kind: str) -> list[Control]:
    return [more("min", kind, "Lowest that makes sense"), more("max", kind, "Highest that makes sense")]


NUMBER = [
    control("expect", "number", "Right answer", keyed=True, sets_unit=True),
    control("unit", "unit", "Unit"),
    control("tolerance", "difference", "Give or take", keyed=True, placeholder=0),
    ANSWER_FEEDBACK,
    *_limits("number"),
    more("require_unit", "flag", "The unit must be given"),
    more(
        "conversions",
        "pairs",
        "Conversions of your own",
        "Such as day, and 8 hours.",
        columns=("One", "Counts as"),
        adder="Add a conversion",
    ),
]
EXACT = more("exact", "flag", "Accept only these very words")
NEED = more("need", "number", "How many are needed", keyed=True, placeholder="All")
OWN_FORMS: dict[str, tuple[str, list[Control]]] = {
    "choice": (
        "Multiple choice",
        [
            control("options", "options", "Options"),
            control("expect", "several", "More than one option is right", keyed=True),
            ANSWER_FEEDBACK,
        ],
    ),
    "term": (
        "A name or term",
        [
            control("expect", "lines", "Right answer", "Put other wordings on lines of their own.", keyed=True),
            ANSWER_FEEDBACK,
            EXACT,
            more("match_case", "flag", "Capital letters matter"),
        ],
    ),
    "number": ("A number", NUMBER),
    "integer": ("A whole number", NUMBER),
    "boolean": (
        "Yes or no",
        [control("expect", "radios", "Right answer", keyed=True, choices={"yes": "Yes", "no": "No"})],
    ),
    "list": (
        "A list",
        [
            control("expect", "wordings", "Items", ALTERNATIVES, keyed=True),
            control("ordered", "flag", "They must come in order", keyed=True),
            ANSWER_FEEDBACK,
            NEED,
            more("reject", "wordings", "Wrong items, which cancel a right one", ALTERNATIVES, keyed=True),
            EXACT,
        ],
    ),
    "explanation": (
        "An explanation",
        [
            control(
                "expect", "wordings", "Key points", f"Short sentences that say one thing. {ALTERNATIVES}", keyed=True
            ),
            control(
                "right_answers",
                "lines",
                "Answers you would accept",
                "Optional. One on each line, as learners would type them. The grader learns from them.",
                keyed=True,
            ),
            control("wrong_answers", "lines", "Answers you would not", "Near misses teach most.", keyed=True),
            NEED,
        ],
    ),
    "text": ("Free text", [more("quoted", "flag", "Take what is in quotation marks")]),
}
LABEL = control("label", "line", "What it is called", "Learners see this.", placeholder="Such as “the deadline”")
ANY_FIELD = [
    LABEL,
    control("ask", "line", "Question for it", keyed=False),
    more("default", "value", "If they don't say, assume", keyed=False),
    more("required", "flag", "Required", keyed=False, default=True),
    more("remember", "flag", "Assume what they confirmed last time", keyed=False),
]
EXAMPLES = {"time": "8:30 am", "date": "3 April 2030"}


def field_forms() -> dict[str, tuple[str, list[Control]]]:
    """Returns the title and controls of each field type.

    A type with no form of its own gets a box for its key, and for its limits if it has them.
    """
    forms = dict(OWN_FORMS)
    for name, kind in FIELD_TYPES.items():
        box = name if name in as_written.READERS else "short"
        example = f"Such as {EXAMPLES.get(name, kind.example)}"
        key = control("expect", box, "Right answer", keyed=True, placeholder=example)
        forms.setdefault(
            name, (kind.title, [key, *(each for each in _limits(box) if each["key"] in kind.model_fields)])
        )
    return forms


def _fields(label: str, keyed: bool) -> Control:
    left_out = "text" if keyed else "explanation"
    types = {
        name: {"label": title, "controls": [each for each in (*own, *ANY_FIELD) if each.get("keyed", keyed) == keyed]}
        for name, (title, own) in field_forms().items()
        if name != left_out
    }
    return control("fields", "parts", label, is_marked=keyed, types=types)


def _goals(key: str, noun: str, own: list[Control], *first: Control) -> Control:
    shared = [
        *first,
        control("description", "line", "Description", "Start with a verb: “Says sorry for what happened”."),
        control("examples", "lines", "Examples", "What a learner might say, one on each line. Three will do."),
        control("counter_examples", "lines", "Counter-examples", "Near misses, one on each line."),
        more("required", "flag", "Required", default=True),
        more("source", "line", "Quote from the documents, to reread after a miss"),
    ]
    return control(key, "goals", f"{noun.capitalize()}s", noun=noun, controls=shared + own)


NEXT = control("next", "edges", "What comes next")
MUST_ASK = more("must_ask", "flag", "Everyone must be asked this")
ID = advanced("id", "id", "Id", "Results and the API know it by this. If you change it, its figures start afresh.")
NAMES = advanced("", "names", "Names in results and the API")


def _marking(points: object, *threshold_names: str) -> list[Control]:
    return [
        more("points", "number", "Points", placeholder=points),
        more("must_pass", "flag", "It must be right for a pass"),
        MUST_ASK,
        ID,
        NAMES,
        thresholds(*threshold_names),
    ]


def _conversation(*own: Control, scenario: list[Control], threshold_names: tuple[str, ...]) -> list[Control]:
    return [
        control("ask", "prompt", "Opening line"),
        control("scenario", "group", "Scenario", controls=scenario),
        *own,
        NEXT,
        more("max_turns", "number", "Most turns", placeholder=10),
        *_marking(0, *threshold_names, "coach_grounding"),
    ]


OBJECTIVES = _goals(
    "objectives",
    "objective",
    [
        control("nudge", "lines", "What the coach says to draw it out", "Each line is said once."),
        control("reaction", "line", "What the coach says on hearing it"),
        control("forbidden", "flag", "Forbidden: doing this fails the role-play"),
        more("coaching", "line", "If it is forbidden, what to do instead"),
    ],
    control("skill", "select", "Skill", "One from the list needs no description or examples.", choices=SKILL_CHOICES),
)
BEATS = _goals("beats", "topic", [control("ask", "line", "Question for it"), _fields("Details to keep", keyed=False)])
RISKS = {"high": "Wait for a yes to the summary", "low": "Go ahead once it is clear"}
ON_WRONG = {"mark": "Marked wrong", "clarify": "Asked again"}
NODE_TYPES: dict[str, tuple[str, list[Control]]] = {
    "strict": (
        "Question",
        [
            control("ask", "prompt", "Question"),
            _fields("The answer", keyed=True),
            VERDICT_FEEDBACK,
            NEXT,
            *_marking(1, "similarity", "accept", "reject", "contradiction", "unsafe"),
            more("source", "lines", "Source", "Quotes from the documents, one on each line."),
            more("derived", "flag", "The answer is worked out from the source, and not stated there"),
            more("must_not", "lines", "What must not be said", MUST_NOT),
            more("clarify", "lines", "How to ask again", "Up to two wordings, one on each line."),
            more("on_wrong", "select", "A wrong answer is", choices=ON_WRONG),
        ],
    ),
    "info": ("Note", [control("say", "prompt", "What is said"), NEXT, MUST_ASK, ID]),
    "flexible": (
        "Role-play",
        _conversation(
            OBJECTIVES, scenario=ROLE, threshold_names=("similarity", "accept", "likely", "suspect", "forbid")
        ),
    ),
    "blueprint": (
        "Guided talk",
        _conversation(
            BEATS, scenario=SCENARIO, threshold_names=("accept", "likely", "hesitation", "confusion", "clarity")
        ),
    ),
    "intake": (
        "Intake",
        _conversation(
            _fields("Details to gather", keyed=False),
            control("risk", "select", "Before going ahead", choices=RISKS),
            more("max_questions", "number", "Most questions", placeholder=4),
            scenario=SCENARIO,
            threshold_names=("accept",),
        ),
    ),
    "pool": (
        "Random set",
        [
            control("draw", "number", "How many each learner is asked"),
            control("nodes", "members", "Questions in the set"),
            NEXT,
            *_marking("Each question's own"),
        ],
    ),
}
PURPOSES = {
    "strict": ("help", "Has a right answer"),
    "info": ("notes", "Needs no answer"),
    "flexible": ("theater_comedy", "Practises a skill with a character"),
    "blueprint": ("forum", "Leads through some topics"),
    "intake": ("assignment", "Gathers and confirms details"),
    "pool": ("shuffle", "Asks a few of many questions"),
}
CONTROLS: dict[str, Any] = {
    "settings": SETTINGS,
    "nodes": {
        name: {"label": label, "controls": controls, "icon": PURPOSES[name][0], "purpose": PURPOSES[name][1]}
        for name, (label, controls) in NODE_TYPES.items()
    },
}
