"""Words beside a number that no reader knows, but that may change it: "2 zillion", "an hour and a bit"."""

import re

from assessments.reading.context import QuestionContext
from assessments.reading.message import Message
from assessments.reading.typed import stance
from assessments.reading.typed.phrases import is_typo, is_word
from assessments.reading.typed.quantities import Quantity
from assessments.reading.typed.scales import resembles_a_scale
from assessments.reading.typed.tokens import stems, tokens

# Slang and abbreviations are short. A longer word that the dictionary lacks is mostly a compound.
LONGEST_SLANG = 6


def may_be_changed(message: Message, quantity: Quantity, context: QuestionContext) -> bool:
    lexicon, after = message.lexicon, stance.follow_on(message, quantity.end)
    if lexicon.opens("unread_part", after) or lexicon.closes("part_of", stance.lead_in(message, quantity.start)):
        return True
    word = re.match(r"[^\W\d]+", after)
    if quantity.fit != "bare" or not word or not lexicon.is_content(word[0]) or lexicon.finds("padding", word[0]):
        return False
    if lexicon.lists("times", word[0]) or _is_what_is_counted(word[0], context):
        return False
    if lexicon.lists("unread_scale", word[0]):
        return True
    is_apart = message.text[quantity.end] == " "
    is_slang = is_apart and len(word[0]) <= LONGEST_SLANG
    # Only the English dictionary has every ending.
    forms = [word[0]] if lexicon.code == "en" or len(word[0]) < 5 else [word[0], word[0][:-1], word[0][:-2]]
    is_unknown = len(word[0]) == 1 or not any(is_word(form, lexicon.code) for form in forms)
    return is_unknown and (is_slang or resembles_a_scale(word[0], lexicon))


def _is_what_is_counted(word: str, context: QuestionContext) -> bool:
    """Whether the question has the word, or the passage has it and it is no scale."""
    lexicon, own = context.asked.lexicon, stems(Message.of(word, context.language))
    if own <= context.asked_stems or any(is_typo(word, each.form, lexicon.code) for each in tokens(context.asked)):
        return True
    return own <= context.known_stems and not resembles_a_scale(word, lexicon)
