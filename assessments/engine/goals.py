"""An objective or a beat: something that a learner should show in a conversation."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from assessments.engine.base import Spec, Text, Wordings, as_list
from assessments.engine.library import CONDUCT, LIBRARY, SKILLS, SkillName
from coaching.core.text.lines import language, own, say

Examples = Annotated[tuple[Text, ...], BeforeValidator(as_list), Field(max_length=200)]
SUBJECT = re.compile(r"^(?:the )?(?:learner|trainee) (?:(?:should|must) )?")
BARE_VERB = re.compile(
    r"^(?P<lead>(?:(?:[a-z]{3,}(?<!p)ly|never|always) )?+)(?P<verb>[a-z]+(?<![^s]s)(?<![^e]ed))(?= |$)"
)


def _third_person(verb: str) -> str:
    if verb in ("be", "have"):
        return "is" if verb == "be" else "has"
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("s", "sh", "ch", "x", "o")) else f"{verb}s"


class Goal(Spec):
    description: Text
    skill: SkillName | None = None
    examples: Examples = ()
    counter_examples: Examples = ()
    required: bool = True
    # A quote from the documents, for a learner who misses this to reread.
    source: Text | None = None
    # What to do instead, for one that is forbidden.
    coaching: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def described_by_its_skill(cls, data: Any) -> Any:
        known = LIBRARY.get(str(data.get("skill"))) if isinstance(data, dict) else None
        return {"description": known.description} | data if known else data

    @property
    def title(self) -> str:
        is_ours = self.skill and self.description == LIBRARY[self.skill].description
        return (say if is_ours else own)(self.description).rstrip(".")

    @property
    def model_line(self) -> str | None:
        return next(map(own, self.examples), say(SKILLS[self.skill].advice) if self.skill in SKILLS else None)

    @property
    def in_a_sentence(self) -> str:
        """The description as it goes after "the speaker". Trainers write "Explain why" as often as "Explains why"."""
        text = self.description[0].lower() + self.description[1:].rstrip(".")
        return BARE_VERB.sub(lambda found: found["lead"] + _third_person(found["verb"]), SUBJECT.sub("", text))

    @property
    def in_a_line(self) -> str:
        """Only English is made to fit into a sentence. Other catalogues quote it."""
        return self.in_a_sentence if language() == "en" else self.title

    @property
    def is_forbidden(self) -> bool:
        return False


class Objective(Goal):
    # What the character says while it is missing, each line once, and on hearing it.
    nudge: Text | Wordings | None = None
    reaction: Text | None = None
    forbidden: bool = False

    @property
    def is_forbidden(self) -> bool:
        return self.forbidden

    @property
    def nudges(self) -> tuple[str, ...]:
        return (self.nudge,) if isinstance(self.nudge, str) else self.nudge or ()

    @model_validator(mode="after")
    def conduct_is_never_wanted(self) -> Self:
        if self.skill in CONDUCT and not self.forbidden:
            raise ValueError(f"“{self.skill}” is never credited, so it can only be `forbidden`")
        return self
