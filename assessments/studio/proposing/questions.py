"""Fill-in questions, each with a guess at how much a trainer would want it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.text import slugify

from assessments.studio.proposing.gaps import Gap
from assessments.studio.proposing.statements import LEANS_BACK, Statement

BLANK = "____"
RULE = re.compile(
    r"\b(?:must|may|can|shall|should|required?|entitled|allowed|eligible|need|only|never|always|expires?|responsible|critical)\b",
    re.I,
)
LIMIT = re.compile(
    r"\b(?:maximum|minimum|up to|at (?:least|most)|within|no (?:more|later|less) than|limit|per|every|each)\b", re.I
)
TO_THE_READER = re.compile(r"\b(?:you|your|employees?|staff)\b", re.I)
POINTING = re.compile(
    r"^(?:see|refer|read|visit|check out|learn)\b|\b(?:for more|more information|above|below|this (?:link|"
    r"page|document|section)|click here|as noted|the following|these steps)\b",
    re.I,
)
NOISE = re.compile(r"[=×{}<>]|https?:|\d x \d|\bfor example\b|\bcopyright\b|©|\?$", re.I)
HISTORY = re.compile(r"\b(?:was|were|founded|established|ago)\b", re.I)
RESTATED = re.compile(r"^([^.,;()\d]{0,30}?) ?\([^()]*\d[^()]*\)")
ASIDE = re.compile(r" ?\((?:ex\.|e\.g\.|i\.e\.|see |like |such as )[^()]*\)", re.I)
VAGUE_HEADING = re.compile(
    r"(?:overview|introduction|general|summary|details|notes?|other|policy|purpose|background|scope|faqs?)$", re.I
)
MOST_WORDS = 55


@dataclass(frozen=True)
class Question:
    ask: str
    field: dict[str, Any]
    statement: Statement
    kind: str
    worth: float
    # What the blank stands for, in the document's words.
    answer: str = ""
    # A heading that is the key, and so a source too.
    heading: str = ""

    def node(self, id: str) -> dict[str, Any]:
        return {
            "id": id,
            "type": "strict",
            "ask": self.ask,
            "fields": {"answer": self.field},
            "source": [self.statement.source, self.heading] if self.heading else self.statement.source,
        }

    @property
    def name(self) -> str:
        words = slugify(self.statement.trail[-1] if self.statement.trail else "").split("-")
        return "-".join(words[:4])[:50] or "question"


def topic_of(statement: Statement, hiding: Sequence[str] = ()) -> str:
    """The heading that a question goes under. A one-word heading takes the one above it along."""
    named = [
        part.rstrip(":.")
        for part in statement.trail
        if not VAGUE_HEADING.match(part) and not part.endswith("?") and len(part.split()) <= 7
    ]
    safe = [part for part in named if not any(word.lower() in part.lower() for word in hiding)]
    return ", ".join(safe[-2:] if safe and len(safe[-1].split()) == 1 and len(safe[0].split()) < 4 else safe[-1:])


def fill_in(statement: Statement, gap: Gap, gaps: int) -> Question | None:
    text, answer = statement.text, statement.text[gap.start : gap.end]
    # "13 days (104 hours)" would give the answer away in another unit.
    after = RESTATED.sub(r"\1", text[gap.end :]) if gap.kind == "figure" else text[gap.end :]
    is_an_aside = text[: gap.start].count("(") > text[: gap.start].count(")")
    blanked = ASIDE.sub("", f"{text[: gap.start]}{BLANK}{after}")
    unprefaced = re.sub(r"^(?:Please note that|Note that|Note:) (.)", lambda first: first[1].upper(), blanked)
    shown = f"{statement.before} {unprefaced}".strip()
    is_whole = statement.before or (text[:1].isupper() and text.endswith((".", "!", ".”", '."')))
    if (
        is_an_aside
        or not is_whole
        or len(shown.split()) < (4 if statement.quote else 6)
        or len(shown.split()) > MOST_WORDS
    ):
        return None
    topic = topic_of(statement, gap.field["expect"] if isinstance(gap.field["expect"], list) else [])
    lead = f"{topic}. Fill in the blank:" if topic else "Fill in the blank:"
    return Question(
        f"{lead} {shown}",
        gap.field,
        statement,
        gap.kind,
        gap.worth + _standing(statement, gap) - 0.15 * (gaps - 1),
        answer,
    )


def _standing(statement: Statement, gap: Gap) -> float:
    """Scores a statement as a question.

    Rules that bind the reader make better ones than pointers, history or asides.
    """
    text = f"{statement.before} {statement.text}"
    is_limit = gap.kind in ("figure", "date") and LIMIT.search(statement.text[max(0, gap.start - 25) : gap.end + 30])
    is_dangling = (
        not statement.before
        and LEANS_BACK.match(statement.text)
        and not re.match(r"It is \w+ (?:that|to)", statement.text)
    )
    is_vague = not statement.before and re.match(
        r".*\bdo(?:ing)? so\b|(?:\w+ ){1,3}(?:this|it|them|so)\b(?! is| time)", statement.text
    )
    return (
        0.5 * bool(RULE.search(text))
        + 0.5 * bool(is_limit)
        + 0.2 * bool(TO_THE_READER.search(text))
        - 1.2 * bool(POINTING.search(text))
        - 0.8 * bool(HISTORY.search(text))
        - 1.5 * bool(is_dangling)
        - 1.5 * bool(is_vague)
        - 0.3 * bool(statement.before)
        - 0.02 * max(0, len(text.split()) - 28)
    )
