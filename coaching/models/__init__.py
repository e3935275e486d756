from coaching.models.accounts import Invitation, Learner, Membership, Newcomer, Profile, Token
from coaching.models.directory import DirectoryGroup, DirectoryUser
from coaching.models.lms import Course, Link, Platform, RecordStore, Seat, ToolKey
from coaching.models.programmes import Programme, ProgrammeAssignment, Step
from coaching.models.records import Certificate, Concession, Enrolment, Reading, Reminder, Update
from coaching.models.sign_on import ClaimRule, Provider, SignInPolicy, SignOn
from coaching.models.standings import Standing
from coaching.models.webhooks import Endpoint, Message, MissedDate, Reply

__all__ = [
    "Certificate",
    "ClaimRule",
    "Concession",
    "Course",
    "DirectoryGroup",
    "DirectoryUser",
    "Endpoint",
    "Enrolment",
    "Invitation",
    "Learner",
    "Link",
    "Membership",
    "Message",
    "MissedDate",
    "Newcomer",
    "Platform",
    "Profile",
    "Programme",
    "ProgrammeAssignment",
    "Provider",
    "Reading",
    "RecordStore",
    "Reminder",
    "Reply",
    "Seat",
    "SignInPolicy",
    "SignOn",
    "Standing",
    "Step",
    "Token",
    "ToolKey",
    "Update",
]

SEE_PROGRAMMES = "plumbline_coaching.view_programme"
RUN_PROGRAMMES = "plumbline_coaching.change_programme"
SEE_COMPLIANCE = "plumbline_coaching.view_standing"
SYNC_DIRECTORY = "plumbline_coaching.sync_directory"
SEND_UPDATES = "plumbline_coaching.add_update"
