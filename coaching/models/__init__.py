from coaching.models.accounts import Invitation, Learner, Membership, Newcomer, Profile, Token
from coaching.models.programmes import Programme, ProgrammeAssignment, Step
from coaching.models.records import Certificate, Concession, Enrolment, Reading, Reminder, Update
from coaching.models.standings import Standing

__all__ = [
    "Certificate",
    "Concession",
    "Enrolment",
    "Invitation",
    "Learner",
    "Membership",
    "Newcomer",
    "Profile",
    "Programme",
    "ProgrammeAssignment",
    "Reading",
    "Reminder",
    "Standing",
    "Step",
    "Token",
    "Update",
]

SEE_PROGRAMMES = "plumbline_coaching.view_programme"
RUN_PROGRAMMES = "plumbline_coaching.change_programme"
SEE_COMPLIANCE = "plumbline_coaching.view_standing"
SEND_UPDATES = "plumbline_coaching.add_update"
