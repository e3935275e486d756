"""Answers that are not in the first language of the key."""

import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache

from assessments.engine.fields.choice import ChoiceField
from assessments.engine.nodes.base import BaseNode
from assessments.engine.observations import Observations
from assessments.lines import Phrases
from assessments.reading.explanation.mending import Mender
from assessments.reading.lexicon import FOLDER
from assessments.reading.message import Message
from assessments.reading.typed.tokens import stem, stems, tokens
from coaching.core.spelling import dictionary

# Shorter words are in every dictionary, as abbreviations.
TELLING_LETTERS = 4


def in_first_language(seen: Observations, node: BaseNode, phrases: Phrases) -> Observations:
    """Names the options that were picked as the engine knows them."""
    readings = dict(seen.readings)
    for name, reading in seen.readings.items():
        if isinstance(field := node.captures.get(name), ChoiceField):
            first = {phrases.get(option, [option])[0]: option for option in field.options}
            items = tuple(
                item.model_copy(update={"value": first.get(item.value, item.value)}) for item in reading.items
            )
            readings[name] = reading.model_copy(update={"items": items})
    return seen.model_copy(update={"readings": readings})


@cache
def _function_words() -> frozenset[str]:
    listed = (tomllib.loads(path.read_text(encoding="utf-8"))["words"]["function"] for path in FOLDER.glob("*.toml"))
    return frozenset(word for text in listed for word in text.split() if len(word) > 1)


def _script_of(word: str) -> str:
    return unicodedata.name(word[0], "?").split()[0]


def seems_foreign(message: Message, written: Iterable[str]) -> bool:
    """Whether at least half of the words that tell are not of the message's language. `written` is the trainer's.

    It errs towards yes, which costs a reviewer's look: an unknown name is taken for a foreign word.
    """
    written, code = list(written), message.lexicon.code
    given = stems(Message.of(" ".join(written), code))
    mend, known, script = (
        Mender(written, code),
        dictionary(code),
        _script_of(message.lexicon.locale.display_name or "a"),
    )
    balance, foreign = 0, 0
    for token in tokens(message):
        word = token.word
        if not word.isalpha() or stem(token.form, code) in given:
            continue
        if word in message.lexicon.function_words and message.lexicon.native:
            balance -= 1
        elif _script_of(word) != script or word in _function_words():
            foreign += len(word) > 1 or _script_of(word) != "LATIN"
        elif known and len(word) >= TELLING_LETTERS:
            is_ours = word in known or mend(word) != word
            balance, foreign = balance - is_ours, foreign + (not is_ours)
    return foreign > 0 and balance + foreign >= 0
