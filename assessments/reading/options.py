"""What reading may draw on besides the message and the question."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from assessments.engine.thresholds import Thresholds
from assessments.llm.runner import Runner
from assessments.reading.scoring.lessons import Examples
from assessments.reading.whole_answer.evidence import RulesNear
from documents.encoders import Models


@dataclass(frozen=True)
class ReadingOptions:
    models: Models
    thresholds: Thresholds = field(default_factory=Thresholds)
    examples: Examples = field(default_factory=dict)
    llm: Runner | None = None
    # The learner's earlier messages at this node.
    earlier: Sequence[str] = ()
    # What must not be said anywhere in the assessment.
    must_not: Sequence[str] = ()
    # Finds the documents' sentences near some vectors. Without it, the key's passage is all that there is.
    rules_near: RulesNear | None = None
