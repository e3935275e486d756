"""An attempt is its events: inputs that came from outside, and the decisions that the engine made of them."""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field, JsonValue, TypeAdapter

from assessments.engine.base import Record, Verdict
from assessments.engine.fields.base import Mark
from assessments.engine.mood import Mood
from assessments.engine.observations import Call, Concern, Observations, Rule

# Stored beside every event. Raise it, and convert the old shape on reading, if an attribute changes its meaning.
EVENT_FORMAT = 1

RuledVerdict = Literal["correct", "partial", "incorrect", "void"]


Readiness = Literal["not_ready", "needs_clarification", "awaiting_confirmation", "ready"]


class Ambiguity(Record):
    field: str
    text: str
    readings: tuple[str, ...]
    resolution: str | None = None


class Progress(Record):
    """What a node has gathered so far, over however many turns."""

    marks: dict[str, Mark] = {}
    # The gravest so far.
    concern: Concern | None = None
    # Turns that count towards `max_turns`, and the goal or field that each reply aimed at.
    turns: int = 0
    asked: tuple[str, ...] = ()
    covered: dict[str, str] = {}
    # For each goal, the chance that a person would find it shown.
    chances: dict[str, float] = {}
    # For a goal that may have been shown, and for each kind of bad conduct, the learner's words.
    unsure: dict[str, str] = {}
    conduct: dict[str, str] = {}
    # The same for a forbidden act that may have been done.
    suspected: dict[str, str] = {}
    # The character's mood, and the latest messages in a row that showed nothing.
    mood: int = 0
    idle: int = 0
    signals: tuple[str, ...] = ()
    readiness: Readiness = "not_ready"
    summary: str = ""
    assumptions: dict[str, str] = {}
    ambiguities: tuple[Ambiguity, ...] = ()
    # Fields that the learner left to us, and those whose value they ruled out.
    waived: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    # Fields whose value is our guess at what was meant, and how often this very summary has had a no.
    guessed: tuple[str, ...] = ()
    noes: int = 0


class Briefing(Record):
    """What the learner is shown before a role-play."""

    role: str
    situation: str
    practises: tuple[str, ...]


class Reply(Record):
    node: str | None
    kind: Literal["question", "clarification", "coach", "confirmation", "closing"]
    text: str
    options: tuple[str, ...] = ()
    preface: str = ""
    # Whole answers, any of which the learner can send with a tap.
    suggestions: tuple[str, ...] = ()
    # The character of a role-play says `text`, and `coaching` is a remark out of role that follows it.
    in_role: bool = False
    coaching: str = ""
    mood: Mood | None = None
    briefing: Briefing | None = None
    # The last words of a character whose role-play has just ended. `preface` begins with them.
    parting: str = ""


class Started(Record):
    kind: Literal["started"] = "started"
    context: dict[str, JsonValue] = {}
    # By field name, what the learner last confirmed in an earlier attempt.
    remembered: dict[str, JsonValue] = {}
    # Decides what is drawn from pools.
    seed: int = 0
    # How often the learner has been asked each question of a pool. Those asked least are drawn first.
    times_asked: dict[str, int] = {}
    # If there are any, just these questions are asked, in this order, and all must be right.
    only: tuple[str, ...] = ()
    # Each verdict is told at once, nothing goes to a reviewer, and there is no pass or fail.
    is_practice: bool = False
    # By node, the values from another attempt that placeholders may name.
    carried: dict[str, dict[str, JsonValue]] = {}
    # Of the translation that is used. Blank for the assessment's own.
    language: str = ""
    # The engine stamps this. The first releases did not.
    rules: int = 0


class Unsafe(Record):
    """Words that a reviewer found unsafe or dishonest, and the rule that they break, if there is one."""

    words: str
    rule: Rule | None = None


class Ruled(Record):
    kind: Literal["ruled"] = "ruled"
    node: str
    verdict: RuledVerdict
    points: Decimal | None = None
    comment: str = ""
    # What the reviewer ticked on the node's checklist, where the share comes from that.
    met: tuple[str, ...] | None = None
    unsafe: Unsafe | None = None
    # Nobody ruled on this answer: it follows the ruling in this case, on the same words from another attempt.
    precedent: int | None = None


class Observed(Record):
    kind: Literal["observed"] = "observed"
    node: str
    text: str
    observations: Observations
    # How a person has ruled on the node's messages up to this one, in another attempt.
    precedent: Ruled | None = None


class Unruled(Record):
    """A ruling is taken back, and the engine's own verdict stands again."""

    kind: Literal["unruled"] = "unruled"
    node: str


class Reread(Record):
    """A node's messages, weighed again in the light of rulings on other answers to it."""

    kind: Literal["reread"] = "reread"
    node: str
    seen: tuple[Observations, ...]
    # Where rulings have changed its verdict: the case whose answer is most like this one.
    precedent: int | None = None


class Cancelled(Record):
    kind: Literal["cancelled"] = "cancelled"


class Expired(Record):
    kind: Literal["expired"] = "expired"


class Regraded(Record):
    """A corrected key, with the node's messages read again under it."""

    kind: Literal["regraded"] = "regraded"
    node: str
    version: int
    # The node with the corrected key, as JSON, and the passages that this rests on.
    definition: str
    citations: tuple[dict[str, JsonValue], ...] = ()
    seen: tuple[Observations, ...]


class Entered(Record):
    kind: Literal["entered"] = "entered"
    node: str


class Progressed(Record):
    kind: Literal["progressed"] = "progressed"
    node: str
    progress: Progress


class Clarified(Record):
    kind: Literal["clarified"] = "clarified"
    node: str
    doubt: str
    # Asked after a failure of ours, and so not one of the learner's two.
    excused: bool = False


class Judged(Record):
    """The engine's verdict on a node. A `pending` verdict is an escalation."""

    kind: Literal["judged"] = "judged"
    node: str
    verdict: Verdict
    share: Fraction
    reason_code: str
    reason: str
    # Its values were never confirmed, so nothing later may use them.
    is_unconfirmed: bool = False


class Followed(Record):
    """The message came with a precedent, which takes the place of the verdict just given."""

    kind: Literal["followed"] = "followed"
    node: str
    ruling: Ruled


class Corrected(Record):
    """The last message was taken as a correction of this node's answer. A new verdict follows."""

    kind: Literal["corrected"] = "corrected"
    node: str
    text: str


class Reopened(Record):
    """A changed verdict leads to questions that were never asked, so the conversation goes on."""

    kind: Literal["reopened"] = "reopened"


class Rerouted(Record):
    """The same, once the time has run out: what it ran out before now starts at this node."""

    kind: Literal["rerouted"] = "rerouted"
    to: str


class Rejudged(Record):
    """The engine's verdict after a regrade or a rereading. It changes the mark, and not what was asked."""

    kind: Literal["rejudged"] = "rejudged"
    node: str
    verdict: Verdict
    share: Fraction
    reason_code: str
    reason: str
    progress: Progress


class Weighed(Record):
    """Whether pass or fail can be given. It follows the end of an attempt, and each later change of a mark."""

    kind: Literal["weighed"] = "weighed"
    # The chance that a person's marking would give the other outcome. None while unclear answers are waited for.
    risk: float | None = None
    waits_for: tuple[str, ...] = ()
    # A node that has its mark, which a person is to check.
    check: str | None = None


class Prompted(Record):
    kind: Literal["prompted"] = "prompted"
    reply: Reply


class Finished(Record):
    kind: Literal["finished"] = "finished"
    # It ended at an intake that was not confirmed.
    is_cut_short: bool = False


class Phrased(Record):
    """A model's wording of the last prompt. It decides nothing, and without it the trainer's line stands."""

    kind: Literal["phrased"] = "phrased"
    text: str
    calls: tuple[Call, ...] = ()
    # It answers a question that the trainer's facts don't, so the coaching that says there is no answer is left out.
    answers_question: bool = False


Input = Started | Observed | Ruled | Unruled | Cancelled | Expired | Regraded | Reread
Decision = (
    Entered
    | Progressed
    | Clarified
    | Judged
    | Followed
    | Corrected
    | Reopened
    | Rerouted
    | Rejudged
    | Weighed
    | Prompted
    | Finished
)
Event = Input | Decision | Phrased

EVENTS: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="kind")])
