"""What readers and models saw in a message. They report; only the engine decides."""

from typing import Literal

from assessments.engine.base import Record

Request = Literal["give_up", "repeat", "human"]
# `no` says that the summary is wrong, `change` wants something in it changed, and `stop` calls the whole thing off.
Consent = Literal["yes", "no", "change", "stop", "unsure"]
# The `reader` of a typed value that the rules did not find.
BY_MEANING = "meaning"

Doubt = Literal[
    "missing",  # nothing in the message answers the field
    "hedged",  # alternatives, a range or a list of guesses
    "negated",  # says only what the answer is not
    "imprecise",  # near an answer, but not one: a decade for a year, half of a term
    "wrong_unit",
    "not_convertible",  # a month for so many days
    "another_rate",  # so much a day, where the question asks about a week
    "unit_missing",
    "not_whole",
    "padded",
    "which_one",  # several values, of which one may be meant as the answer
    "am_or_pm",
    "day_or_month",  # a date in figures that reads both ways
    "which_days",  # working days or calendar days
    "out_of_range",
    "off_topic",
    "incomplete",  # some items or key points are there, and more are needed
    "order_unknown",  # the items of an ordered list came over several turns
    "unassigned",  # it is not clear which field a value is meant for
    "doubtful",  # a key point may or may not be made
    "unconvincing",  # no key point seems to be made, and the learner is yet to be asked for more
    "reworded",  # a term, item or option in other words, which may mean the same
    "disagrees",  # wrong, at a node with `on_wrong: clarify`; at an intake, the learner wants another value
    "unsupported_language",
]

# What an examiner would find wanting in an explanation. It chooses the follow-up, and never the mark.
Trouble = Literal["too_short", "on_track", "general", "echo", "several", "other_point", "off_subject"]


class Item(Record):
    value: str
    quote: str
    # Where the words are none of the item's or option's own: the chance that they mean it.
    chance: float | None = None


class PointReading(Record):
    """How well a message makes one key point."""

    probability: float
    contradiction: float = 0.0
    quote: str = ""
    # The sentences that were weighed, of which `quote` is the closest.
    excerpt: str = ""
    evidence: dict[str, float] = {}
    # The ids of the reviewers' examples that moved the probability.
    examples: tuple[int, ...] = ()

    @property
    def chance(self) -> float:
        """The chance that a person would find the point made. It leaves out the LLM's say, which is not calibrated."""
        return self.evidence.get("hedged_chance", self.evidence.get("before_llm", self.probability))


class Reading(Record):
    """What a message says about one field. Every quote is a verbatim slice of what the learner said.

    `value` is a plain decimal in the field's unit, a boolean, or an accepted wording of a term. For a term that
    matches no wording it is the learner's own words. A choice uses `items`, and an explanation `points`.
    """

    value: str | bool | None = None
    quote: str = ""
    items: tuple[Item, ...] = ()
    points: tuple[PointReading, ...] = ()
    doubt: Doubt | None = None
    # How much free text is like the documents or the key. None for typed values, which need no such test.
    similarity: float | None = None
    trouble: Trouble | None = None
    # Where a model had a say in a typed value: the chance that a person would mark it as the engine then does.
    sureness: float | None = None
    # For a term in the learner's own words: how surely they mean one of its wordings.
    meaning: PointReading | None = None
    # What the rules found unclear about those words, which stands unless they do.
    otherwise: Doubt | None = None
    # The message only says the last one again.
    is_repeated: bool = False
    # With a doubt: what may have been meant, each in words that would be read for certain. No key has a say in them.
    suggestions: tuple[str, ...] = ()
    reader: str = ""


class SkillReading(Record):
    """How surely a message shows an objective or covers a beat."""

    score: float
    quote: str
    # The chance that a person would credit it, which they would not beside bad conduct.
    chance: float | None = None
    reader: str = "skills/1"


class Rule(Record):
    """A sentence of the documents. With no `document`, it is something that the trainer says must not be said."""

    text: str
    document: str = ""
    edition: int = 0
    page: int = 0


class Concern(Record):
    """The words of an answer that are likeliest to be unsafe or dishonest."""

    # The chance that a person would find them so.
    probability: float
    quote: str
    # The nearest rules, starting with the one that is likeliest to be broken.
    rules: tuple[Rule, ...] = ()
    reader: str = ""


class Correction(Record):
    """The message takes back the answer to an earlier question, and its readings are for that one."""

    node: str
    # It could as well answer the current question, or it gives no new answer.
    is_ambiguous: bool = False
    # The current question gives the earlier one's key away.
    is_revealed: bool = False


class Call(Record):
    """One request to an LLM."""

    job: str
    prompt: int
    model: str
    outcome: str
    prompt_tokens: int = 0
    completion_tokens: int = 0
    milliseconds: int = 0


class Observations(Record):
    readings: dict[str, Reading] = {}
    request: Request | None = None
    concern: Concern | None = None
    correction: Correction | None = None
    # What a later edition of the documents has done to the key.
    changed_key: Literal["lost", "contradicted"] | None = None
    # The message may not be in the language of the key, so that matching nothing does not show it to be wrong.
    is_other_language: bool = False
    skills: dict[str, SkillReading] = {}
    signals: dict[str, float] = {}
    # It sounds as if the learner would like the talk to be over. The guess behind this is not stored.
    keep_it_short: bool = False
    consent: Consent | None = None
    # By kind, the sentence in which the learner insults, threatens, blames or conceals.
    conduct: dict[str, str] = {}
    # The same for each common skill, and for asking, offering and greeting. They shape the reply, and earn nothing.
    acts: dict[str, str] = {}
    # Among the scenario's facts, the question that the learner asked.
    fact: str = ""
    # How like the conversation's subject the message is.
    topicality: float | None = None
    asks_for_facts: bool = False
    # The sentence of the documents that answers what was asked, unless it holds a key that is still to come.
    facts: str = ""
    facts_withheld: bool = False
    similarity: float | None = None
    nearest_chunk: int | None = None
    models: dict[str, str] = {}
    calls: tuple[Call, ...] = ()
    # The LLM was needed and failed, so that only the local readers have read the message.
    degraded: bool = False
    # The message could not be read, through no fault of the learner's.
    failed: bool = False
