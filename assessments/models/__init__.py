from assessments.models.attempts import Attempt, Event, ResultChange, Turn
from assessments.models.cases import Case, Example, UnsafeAnswer
from assessments.models.outcomes import Outcome
from assessments.models.people import Allowance, Assignment, Cohort, Guest, Identity
from assessments.models.precedents import GivenAnswer, Precedent, PrecedentChange
from assessments.models.runs import Run
from assessments.models.versions import Assessment, Experiment, KeyChange, Pin, Version, graph_of

__all__ = [
    "Allowance",
    "Assessment",
    "Assignment",
    "Attempt",
    "Case",
    "Cohort",
    "Event",
    "Example",
    "Experiment",
    "GivenAnswer",
    "Guest",
    "Identity",
    "KeyChange",
    "Outcome",
    "Pin",
    "Precedent",
    "PrecedentChange",
    "ResultChange",
    "Run",
    "Turn",
    "UnsafeAnswer",
    "Version",
    "graph_of",
]

TAKE = "plumbline_assessments.take_assessment"
PUBLISH = "plumbline_assessments.add_assessment"
SEE_ALL_ATTEMPTS = "plumbline_assessments.view_attempt"
MANAGE_GROUPS = "plumbline_assessments.change_cohort"
GRANT = "plumbline_assessments.add_allowance"
ENROL = "plumbline_assessments.change_identity"
