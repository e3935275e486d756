"""What a platform's roles make someone in one course."""

import re
from typing import Literal

VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2"
# A role in the course, by its short name or its address. Of `membership/Instructor#Grader`, the first name counts.
IN_COURSE = re.compile(r"(?:.*/membership[#/])?(\w+)(?:#\w+)?")
TEACHING = {"Instructor", "Administrator", "ContentDeveloper", "TeachingAssistant", "Manager", "Faculty"}
ADMINISTRATORS = {f"{VOCABULARY}/{each}/person#Administrator" for each in ("institution", "system")}


def part_of(roles: list[str]) -> Literal["learner", "teacher"] | None:
    """Only roles in the course count. Canvas gives the institution's to whoever has them in any course."""
    names = {found[1] for each in roles if (found := IN_COURSE.fullmatch(each))}
    if names & {"Learner", "Student"} or _is_only(roles, "Student"):
        return "learner"
    return "teacher" if names & TEACHING else None


def may_choose_content(roles: list[str]) -> bool:
    """That shows nothing of any learner, so an administrator from outside the course may do it."""
    if part := part_of(roles):
        return part == "teacher"
    return not ADMINISTRATORS.isdisjoint(roles) or _is_only(roles, "Instructor")


def _is_only(roles: list[str], name: str) -> bool:
    """Older releases of Open edX say no more than this of a course's own people. Canvas always says more."""
    return roles == [f"{VOCABULARY}/institution/person#{name}"]
