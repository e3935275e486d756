from coaching.programmes.models.definitions import Programme, ProgrammeAssignment, Step
from coaching.programmes.models.nudges import Nudge
from coaching.programmes.models.records import Certificate, Concession, Enrolment, Reading, Reminder, Update
from coaching.programmes.models.standings import Standing

__all__ = [
    "Certificate",
    "Concession",
    "Enrolment",
    "Nudge",
    "Programme",
    "ProgrammeAssignment",
    "Reading",
    "Reminder",
    "Standing",
    "Step",
    "Update",
]

SEE_PROGRAMMES = "plumbline_coaching.view_programme"
RUN_PROGRAMMES = "plumbline_coaching.change_programme"
SEE_COMPLIANCE = "plumbline_coaching.view_standing"
SEND_UPDATES = "plumbline_coaching.add_update"
