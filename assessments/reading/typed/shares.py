"""Fractions, where a percentage is asked for: half, three quarters, 1/4, one in five."""

import re
from collections.abc import Iterator
from decimal import Decimal

from assessments.reading.message import Message
from assessments.reading.typed.number_words import value_of
from assessments.reading.typed.stance import Mention


def percentages(message: Message) -> Iterator[Mention[Decimal]]:
    lexicon = message.lexicon
    parts = {name: place for place, names in enumerate(lexicon.words["fractions"], 2) for name in names.split("/")}
    one = lexicon.values["one_of"].source
    articles = [word for word in lexicon.words["articles"] if not lexicon.lists("before_ordinal", word)]
    spelt = rf"(?:(?P<count>\w+)[ -])?(?P<part>{'|'.join(parts)})s?"
    divided = rf"(?P<top>\w+)(?: ?/ ?| (?:{lexicon.sources['out_of']}) )(?P<bottom>\w+)"
    for found in re.finditer(rf"(?<![\w.,/])(?:{spelt}|{divided})\b(?![.,/]\d)", message.text):
        start, count = found.start(), _whole(found["count"] or found["top"] or "", message)
        bottom = parts[found["part"]] if found["part"] else _whole(found["bottom"], message)
        if found["part"] and count is None:
            # Without "a", "the third" is only a place.
            is_one = bottom == 2 or (found["count"] in articles)
            start, count = found.start("part"), 1 if is_one else None
        is_of_a_percent = lexicon.opens("of_a_percent", message.text[found.end() :].lstrip())
        is_added = re.search(rf"(?:\d|\b{lexicon.word('and')}(?: (?:{one}))?) $", message.text[:start])
        if count and bottom and count < bottom and not is_of_a_percent and not is_added:
            yield Mention(start, found.end(), Decimal(100) * count / bottom)


def _whole(word: str, message: Message) -> int | None:
    return int(word) if re.fullmatch(r"[0-9]{1,6}", word) else value_of(word, message.lexicon.code)
