"""Answers that can be tapped. A tap sends the answer's very words, so that they need no reading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from assessments.engine.fields.choice import ChoiceField
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Item, Reading
from assessments.engine.state import State
from coaching.core.text.lines import say

READER = "tapped/1"


@dataclass(frozen=True)
class Offer:
    """What can be tapped for one field. Nothing in it depends on the key."""

    name: str
    # As the learner sees them, and as the engine knows them.
    words: Sequence[str]
    values: Sequence[str | bool]
    is_yes_or_no: bool = False
    several: bool = False
    # Other parts of the question are open, and their answer may follow in the same message.
    more_to_type: bool = False

    @property
    def separator(self) -> str:
        """Goes after each pick that is not the end of the message. No option holds it."""
        longest = max((len(run) for each in self.words for run in re.findall("\n+", each)), default=0)
        return "\n" * (longest + 1)

    def message(self, picks: Sequence[str], typed: str) -> str:
        """What a page sends. An empty piece ends the picks, where what was typed would be taken for one more."""
        gap = [""] if picks and self.more_to_type and typed.split(self.separator)[0] in self.words else []
        return self.separator.join([*picks, *gap, typed] if typed.strip() else picks)

    def read(self, text: str) -> tuple[Reading, str] | None:
        """The picks that a message starts with, and the rest of it. None if it is to be read as free text."""
        value_of, pieces = dict(zip(self.words, self.values, strict=True)), text.split(self.separator)
        picks = list(takewhile(value_of.__contains__, pieces))
        rest = self.separator.join(pieces[len(picks) :])
        if not picks or (len(picks) > 1 and not self.several) or (rest and not self.more_to_type):
            return None
        picked = {value_of[each]: each for each in picks}
        if self.is_yes_or_no:
            [(value, quote)] = picked.items()
            return Reading(value=value, quote=quote, reader=READER), rest
        items = tuple(Item(value=str(value), quote=quote) for value, quote in picked.items())
        return Reading(items=items, reader=READER), rest


def yes_and_no() -> tuple[str, str]:
    return say("yes").capitalize(), say("no").capitalize()


def offer_at(node: BaseNode, state: State) -> Offer | None:
    """What the last reply lets the learner tap. Call it in the attempt's voice."""
    reply, progress = state.reply, state.current.progress
    if reply is None or state.ended:
        return None
    wanted = node.wanted(progress) if isinstance(node, StrictNode) else progress.asked[-1:]
    fields = {name: node.captures[name] for name in wanted if name in node.captures}
    more_to_type = len(fields) > 1
    for name, field in fields.items():
        if isinstance(field, ChoiceField) and len(reply.options) == len(field.options):
            return Offer(name, reply.options, field.options, several=field.several, more_to_type=more_to_type)
    booleans = [name for name, field in fields.items() if field.type == "boolean"]
    # With two, it would not be plain which of them a tap answers.
    if len(booleans) == 1 and (node.has_key or reply.suggestions == yes_and_no()):
        return Offer(booleans[0], yes_and_no(), (True, False), is_yes_or_no=True, more_to_type=more_to_type)
    return None


def described(node: BaseNode, state: State) -> dict[str, object]:
    """The keys that a reply gains for a page. They are not logged, so an attempt that is under way has them too."""
    offer, to_confirm = offer_at(node, state), _to_confirm(node, state)
    return {
        "several": bool(offer and offer.several),
        "yes_no": list(yes_and_no()) if (offer.is_yes_or_no if offer else to_confirm) else [],
        "to_confirm": None if offer else to_confirm,
        "more_to_type": bool(offer and offer.more_to_type),
        "separator": offer.separator if offer else "\n",
    }


def _to_confirm(node: BaseNode, state: State) -> str | None:
    """The answer in "Do you mean 30 minutes?", if that is what the last reply asks."""
    reply = state.reply
    # A trainer's own clarification has said nothing back.
    if reply and isinstance(node, StrictNode) and not node.clarify and len(reply.suggestions) == 1:
        return reply.suggestions[0]
    return None
