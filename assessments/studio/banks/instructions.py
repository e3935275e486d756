"""The words that an import adds to a question, to say how to answer it. They are in the language being read."""

import re
from collections.abc import Iterable

from assessments.reading.lexicon import lexicon
from assessments.reading.message import Message
from coaching.core.text.lines import language, line, say

TRUE_OR_FALSE = line("True or false?")
ALL_THAT_APPLY = line("Choose all that apply.")
FILL_IN = line("Fill in the blanks, in order.")
ALL_IN_ORDER = line("Give them all, in order.")
RIGHT_ONES_IN_ORDER = line("Give the right ones, in order.")
RIGHT_PAIRS = line("Choose all the right pairs, by their letters.")
ENDS_A_SENTENCE = re.compile(r"""[.?!:…؟。？！][)"'’”»“]*\Z""")


def followed_by(ask: str, instruction: str) -> str:
    """After words with no full stop, an instruction needs a line of its own."""
    return f"{ask} {instruction}" if ENDS_A_SENTENCE.search(ask) else f"{ask}\n{instruction}"


def asks_true_or_false(ask: str) -> bool:
    """Whether it opens with a word for yes, another word and a word for no, as "Wahr oder falsch" does."""
    known, words = lexicon(language()), re.findall(r"\w+", Message.of(ask[:40], language()).text)
    if words[2:] and known.lists("yes", words[0]) and known.lists("no", words[2]):
        return True
    return ask.lower().startswith(("true or false", say(TRUE_OR_FALSE).lower()))


def choose_from(options: Iterable[str]) -> str:
    return say("Choose from: {options}.", options="; ".join(options))


def choose_for_blank(number: int, options: Iterable[str]) -> str:
    return say("For blank {number}, choose from: {options}.", number=number, options="; ".join(options))
