"""The contract of a node type. A node says what it makes of a turn; the cascade and the graph do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, ClassVar, Literal

from pydantic import Field, JsonValue

from assessments.engine.base import Amount, Name, Spec, Text, Verdict
from assessments.engine.chances import Shares
from assessments.engine.edges import Edges
from assessments.engine.events import Observed, Progress, Reply
from assessments.engine.fields.base import BaseField
from assessments.engine.goals import Goal
from assessments.engine.scenario import Scenario
from assessments.engine.state import Visit
from assessments.engine.thresholds import Thresholds

MAX_CLARIFICATIONS = 2

Points = Annotated[Amount, Field(ge=0, le=1_000_000)]


@dataclass(frozen=True)
class Scene:
    """All that a node may know when it decides."""

    visit: Visit
    thresholds: Thresholds
    fill: Callable[[str], str]
    scenario: Scenario
    last_reply: Reply | None
    known: Mapping[str, JsonValue]
    remembered: Mapping[str, JsonValue]


@dataclass(frozen=True)
class Ask:
    """Stay at this node and say this. Only an intake asks a clarification this way, under its own limit."""

    text: str
    options: tuple[str, ...] = ()
    kind: Literal["question", "coach", "confirmation", "clarification"] = "question"
    preface: str = ""
    # Said again, a question of intake's is not another.
    is_repeat: bool = False
    suggestions: tuple[str, ...] = ()
    coaching: str = ""


@dataclass(frozen=True)
class Unclear:
    """The outcome of an answer that needs clarifying.

    The cascade asks each wording in turn, and then sends the node to a reviewer with the share earned.
    """

    doubt: str
    wordings: tuple[str, str]
    options: tuple[str, ...] = ()
    share: Fraction = Fraction(0)
    excused: bool = False
    suggestions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settle:
    """Leave this node. `say` is spoken whatever the assessment's `feedback` is."""

    verdict: Verdict
    share: Fraction
    reason_code: str
    reason: str
    say: str = ""
    # A character's last words, which come before it.
    parting: str = ""


Outcome = Ask | Unclear | Settle


@dataclass(frozen=True)
class Step:
    outcome: Outcome
    progress: Progress | None = None


class BaseNode(Spec, ABC):
    # What code outside the engine asks of a node, so that it need not know the types.
    takes_an_answer: ClassVar[bool] = False
    has_key: ClassVar[bool] = False
    is_conversation: ClassVar[bool] = False
    plays_a_role: ClassVar[bool] = False
    gathers_intent: ClassVar[bool] = False

    id: Name
    type: str
    points: Points = Decimal(0)
    must_ask: bool = False
    must_pass: bool = False
    thresholds: Thresholds = Thresholds()
    next: Edges = ()

    @abstractmethod
    def open(self, scene: Scene) -> Step:
        """The step to take when the conversation arrives at this node."""

    @abstractmethod
    def lines(self) -> list[str]:
        """Everything of the trainer's that this node may say."""

    @property
    def words(self) -> str:
        """What staff know it by: its first line."""
        return self.lines()[0]

    @property
    def captures(self) -> Mapping[str, BaseField]:
        """The fields that branches and later texts may use."""
        return {}

    @property
    def goals(self) -> Mapping[str, Goal]:
        """Its objectives or beats."""
        return {}

    @property
    def required(self) -> list[str]:
        """The names of the required goals, which share the points."""
        return [name for name, goal in self.goals.items() if goal.required and not goal.is_forbidden]

    @property
    def is_marked(self) -> bool:
        """Whether its verdict is a mark, and not only feedback."""
        return self.has_key or bool(self.points) or self.must_pass

    @property
    def may_go_unasked(self) -> bool:
        """Whether an attempt can pass through it with no message from the learner."""
        return not self.takes_an_answer

    def staged(self, scene: Scene, reply: Reply) -> Reply:
        """A reply at this node, with whatever is shown around its words."""
        return reply

    def feedback_on(self, visit: Visit) -> list[str]:
        """The trainer's texts that fit a visit's final verdict. They may state the key."""
        return []

    def turns_left(self, progress: Progress) -> int | None:
        """How many turns remain at this node. None where it has no limit of its own."""
        return None

    def result_details(self, progress: Progress) -> dict[str, object]:
        """The keys that it adds to its entry in a result."""
        return {}


class AskingNode(BaseNode):
    """A node that waits for the learner, for one turn or for many."""

    takes_an_answer = True

    @abstractmethod
    def respond(self, scene: Scene, message: Observed) -> Step: ...

    def repeat(self, scene: Scene) -> Step:
        return self.open(scene)

    def share(self, progress: Progress) -> Fraction:
        """Of the node's points, what has been earned so far."""
        return Fraction(0)

    def for_a_reviewer(self, progress: Progress) -> Settle | None:
        """A doubt that a person must settle, however the node comes to an end."""
        return None

    def likely_shares(self, progress: Progress) -> Shares:
        """The chance of each share that a person might give instead. Empty where no model had a say."""
        return {}


class TalkingNode(AskingNode):
    """A node that holds a conversation."""

    is_conversation = True

    ask: Text
    scenario: Scenario | None = None
    max_turns: Annotated[int, Field(ge=1, le=100)] = 10

    def lines(self) -> list[str]:
        return [self.ask, *(self.scenario.lines() if self.scenario else ())]

    def turns_left(self, progress: Progress) -> int:
        return self.max_turns - progress.turns

    def repeat(self, scene: Scene) -> Step:
        last = scene.last_reply
        return (
            Step(Ask(last.text, last.options, last.kind, is_repeat=True, suggestions=last.suggestions))
            if last and last.kind != "closing"
            else self.open(scene)
        )
