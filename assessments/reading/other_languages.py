"""Answers that are not in the first language of the key."""

import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache

from assessments.engine.fields.choice import ChoiceField
from assessments.engine.nodes.base import BaseNode
from assessments.engine.observations import Observations
from assessments.reading.lexicon import FOLDER
from assessments.reading.message import Message
from assessments.reading.typed.tokens import stem, stems, tokens
from coaching.core.text.dictionaries import dictionary
from coaching.core.text.lines import Phrases

# Shorter words are in every dictionary, as abbreviations.
TELLING_LETTERS = 4
# The share of running text from which a word is the language's own, like “war”, though another has it too.
COMMON = 1e-4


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
    """Whether the words that tell weigh against the message's own language. `written` is the trainer's.

    It errs towards yes, which costs a reviewer's look: a name or a misspelling can pass for a foreign word.
    """
    lexicon, known = message.lexicon, dictionary(message.lexicon.code)
    given, script = stems(Message.of(" ".join(written), lexicon.code)), _script_of(lexicon.locale.display_name or "a")
    ours = foreign = 0
    for token in tokens(message):
        word = token.word
        if not word.isalpha() or stem(token.form, lexicon.code) in given:
            continue
        is_common = known is not None and known.word_usage_frequency(word) >= COMMON
        if is_common or (lexicon.native and (word in lexicon.function_words or word in lexicon.shorthand)):
            ours += 1
        elif _script_of(word) != script or word in _function_words():
            # Other words are often shared between languages, so these tell more.
            foreign += 2
        elif known and len(word) >= TELLING_LETTERS:
            # Only the English dictionary has every ending.
            is_known = any(word[: len(word) - cut] in known for cut in range(1 if lexicon.code == "en" else 3))
            ours, foreign = ours + is_known, foreign + (not is_known)
    return foreign > 0 and foreign >= ours
