"""Signs that tell one wording from another, as in O- and O+, -18 and 18, C and C#, or ≤ 6 and ≥ 6."""

import re
from collections.abc import Iterable
from dataclasses import replace

from assessments.reading.message import Message
from assessments.reading.typed.numerals import numerals
from assessments.reading.typed.tokens import Token, tokens

SPELT = {"<=": "≤", "=<": "≤", ">=": "≥", "=>": "≥", "!=": "≠", "+/-": "±", "+-": "±"}
LEADING = re.compile(r"(\+/?-|<=|=<|>=|=>|!=|[<>≤≥=≠±$€£]|(?<![\w%])-) ?$")
PRIME = re.compile(r"(?:''|[\"'])(?![^\W\d])")
TRAILING = re.compile(r" ?([+#]|-(?![\w-]))")
LONGEST_CODE = 3


def prime_after(message: Message, end: int) -> re.Match[str] | None:
    """The mark for feet or inches after a number. One that closes a quotation is none."""
    mark = PRIME.match(message.text, end) if message.text[end - 1 : end].isdigit() else None
    is_quoted = mark and re.search(rf"(?<!\w){mark[0]}[^{mark[0][0]}]*$", message.text[max(0, end - 80) : end])
    return None if is_quoted else mark


class Signs:
    """Puts signs into the forms of tokens.

    A dash or a "positive" is mostly no sign, so it counts only at a word that one of the field's wordings signs.
    """

    def __init__(self, wordings: Iterable[Message]) -> None:
        self.seen: dict[str, set[tuple[str, str]]] = {}
        for wording in wordings:
            for token, before, after in _with_signs(wording):
                self.seen.setdefault(token.form, set()).add((before, after))
        self.telling = {
            form
            for form, signs in self.seen.items()
            if len(signs) > 1 or any(a == "-" or b in ("+", "-", "#", "++") for a, b in signs)
        }

    def tokens(self, message: Message) -> list[Token]:
        signed = {token.start: (token, before, after) for token, before, after in _with_signs(message)}
        found: list[Token] = []
        for token in tokens(message):
            bare, before, after = signed[token.start]
            if found and token.start < found[-1].end and token.start != found[-1].start:
                continue
            if (bare.form in self.telling or self.differs(bare.form, before, after)) and bare.word == token.word:
                found.append(replace(bare, form=before + bare.form + after))
            else:
                is_negative = before == "-" and message.text[token.start - 1 : token.start] != " "
                is_minus = after == "-" and not message.text[token.end :].strip("-.,;!? ") and bare.end == token.end + 1
                lead, trail = "-" if is_negative else "", "-" if is_minus else ""
                found.append(replace(token, form=lead + token.form + trail))
        return found

    def differs(self, form: str, before: str, after: str) -> bool:
        """Whether a wording signs this word otherwise. A sign may be left out, but not turned round."""
        signs = self.seen.get(form, ())
        return any((before and a and before != a) or (after and b and after != b) for a, b in signs)


def _with_signs(message: Message) -> list[tuple[Token, str, str]]:
    """Each token with the sign before it and the one after it, over which its span is stretched."""
    negative = [each for each in numerals(message) if each.value < 0]
    found = []
    for token in tokens(message):
        form, before, end = token.form.rstrip("+#"), "", token.end
        after = token.form[len(form) :]
        if form[:1].isdigit() and (sign := LEADING.search(message.text[max(0, token.start - 4) : token.start])):
            is_a_range = sign[1] == "-" and message.text[: token.start].rstrip(" -")[-1:].isdigit()
            before = "" if is_a_range else SPELT.get(sign[1], sign[1])
        if form[:1].isdigit() and any(each.start <= token.start < each.end for each in negative):
            before = "-"
        if not after and len(form) <= LONGEST_CODE:
            after, end = _sign_after(message, token.end)
        found.append((replace(token, form=form, end=end), before, after))
    return found


def _sign_after(message: Message, end: int) -> tuple[str, int]:
    if mark := prime_after(message, end):
        return mark[0].replace("''", '"'), mark.end()
    for name, sign in (("plus", "+"), ("minus", "-"), ("sharp", "#")):
        if word := re.match(rf"[ -]?(?:{message.lexicon.sources[name]})\b(?! ?\d)", message.text[end : end + 20]):
            return sign, end + word.end()
    symbol = TRAILING.match(message.text, end)
    # "B - the shift lead" and "2 - 8" have only a dash.
    is_a_dash = symbol and symbol[0] == " -" and re.search(r"\w", message.text[symbol.end() : symbol.end() + 2])
    return (symbol[1], symbol.end()) if symbol and not is_a_dash else ("", end)
