"""Staged platforms with the habits that Canvas's and Moodle's sources show. Neither is the real thing."""

import json
from datetime import datetime

from coaching.integrations.lms.lti import queueing
from coaching.integrations.lms.models import Course
from tests.coaching.lms.staged import ROLE, Lms

VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2"


class Canvas(Lms):
    """It has one assignment, and one student's submission to it."""

    CLAIMS = {"tool_platform": {"product_family_code": "canvas"}}

    def __init__(self):
        super().__init__()
        self.allowed_attempts, self.is_pass_fail = None, False
        self.submissions, self.grade, self.comment = [], None, ""

    def take(self, path, sent):
        if path != self.SCORES:
            return super().take(path, sent)
        score = json.loads(sent)
        if score.get("https://canvas.instructure.com/lti/submission", {}).get("new_submission", True):
            if len(self.submissions) == self.allowed_attempts:
                return 422, {"errors": {"message": "No attempts are left."}}
            if score["activityProgress"] != "Initialized":
                at = score.get("submission", {}).get("submittedAt", score["timestamp"])
                self.submissions.append(datetime.fromisoformat(at))
        self.grade, self.comment = self.grade_of(score), score["comment"]
        return 200, {}

    def grade_of(self, score):
        if "scoreGiven" not in score:
            return None
        if self.is_pass_fail:
            return "complete" if score["scoreGiven"] > 0 else "incomplete"
        return 100 * score["scoreGiven"] / score["scoreMaximum"]

    def offer_registration(self):
        """Serves its configuration from a shared site. Gives the school's own."""
        school = self.url.replace("127.0.0.1", "localhost")
        shared = {"authorization_endpoint": "/login", "token_endpoint": "/token", "jwks_uri": "/keys", "issuer": ""}
        self.pages["/register"] = (200, {"client_id": "tool"})
        self.pages["/config"] = (
            200,
            {name: self.url + path for name, path in shared.items()}
            | {"registration_endpoint": f"{school}/register", "authorization_server": "127.0.0.1"}
            | {"https://purl.imsglobal.org/spec/lti-platform-configuration": {"product_family_code": "canvas"}},
        )
        return school

    def graded(self):
        self.send()
        return self.grade

    @staticmethod
    def roles(here=(), anywhere=()):
        """Whoever has a role in any course has it in the institution."""
        held = [f"{VOCABULARY}/institution/person#{each}" for each in anywhere]
        return [*(ROLE + each for each in here), *held, f"{VOCABULARY}/system/person#User"]


class Moodle(Lms):
    """Its roster and its launches go by different rights, so they disagree about a non-editing teacher."""

    CLAIMS = {"tool_platform": {"product_family_code": "moodle"}}
    IN_THE_ROSTER = {"student": "Learner", "non-editing teacher": "Learner", "teacher": "Instructor"}

    def __init__(self):
        super().__init__()
        self.enrolled = {}

    def open_as(self, name, course="c", **given):
        role = ROLE + ("Learner" if self.enrolled[name] == "student" else "Instructor")
        roster = {"context_memberships_url": f"{self.url}/members/{course}"}
        more = {"https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice": roster}
        context = {"id": course, "title": course}
        return self.launch(sub=name, name=name, roles=[role], context=context, more=more, **given)

    def group(self, course="c"):
        """Who is in the course's group once the roster has been read."""
        listed = [
            {"user_id": name, "name": name, "roles": [self.IN_THE_ROSTER[role]]} for name, role in self.enrolled.items()
        ]
        self.pages[f"/members/{course}"] = (200, {"members": listed})
        queueing.roster_of(found := Course.objects.get(context=course))
        self.send()
        return sorted(found.cohort.members.values_list("first_name", flat=True))
