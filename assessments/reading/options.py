"""What reading may draw on besides the message and the question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from assessments.engine.thresholds import Thresholds
from assessments.llm.runner import Runner
from assessments.reading.explanation.lessons import Ruled
from assessments.reading.whole_answer.evidence import RulesNear


@dataclass(frozen=True)
class ReadingOptions:
    thresholds: Thresholds = field(default_factory=Thresholds)
    # Reviewers' examples, by the first wording of the key point or term.
    examples: Mapping[str, tuple[Ruled, ...]] = field(default_factory=dict)
    llm: Runner | None = None
    # The learner's earlier messages at this node.
    earlier: Sequence[str] = ()
    # What must not be said anywhere in the assessment.
    must_not: Sequence[str] = ()
    # Finds the documents' sentences near some vectors. Without it, the key's passage is all that there is.
    rules_near: RulesNear | None = None
