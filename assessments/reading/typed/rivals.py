"""The other things that a message offers beside the wordings we know: further guesses, or items of a list."""

import re
from collections.abc import Sequence
from functools import cache

from assessments.reading.context import QuestionContext
from assessments.reading.lexicon import Lexicon
from assessments.reading.message import CLAUSE_END, Message, pieces_between
from assessments.reading.typed import stance
from assessments.reading.typed.stance import Mention
from assessments.reading.typed.tokens import Token, stem, tokens

LONGEST_ITEM = 5
BRACKETED = re.compile(r"\(([^(),]{1,60})\)")


@cache
def separator(lexicon: Lexicon) -> re.Pattern[str]:
    joints = "|".join(lexicon.sources[name] for name in ("alternative", "conjunction", "correction", "but_another"))
    attached = rf" (?={word}\w{{3}})|" if (word := lexicon.word("attached_and")) else ""
    return re.compile(rf"{attached}{CLAUSE_END.pattern}|[/&•|+]|\b(?:{joints})\b")


def news_in(words: Sequence[Token], message: Message, context: QuestionContext) -> list[Token]:
    """The words that say something which the question did not."""
    lexicon = message.lexicon
    return [
        token
        for token in words
        if lexicon.is_content(token.word)
        and stem(token.form, lexicon.code) not in context.asked_stems
        and not (lexicon.code == "en" and re.fullmatch(r"\w{5,}(?<!pp|mb)ly", token.word))
    ]


def rivals(message: Message, known: Sequence[Mention[str]], context: QuestionContext) -> list[Mention[str]]:
    """Finds short pieces that name something besides the known mentions.

    A remark about the answer, such as "because it is safer", is not one.
    """
    words, found = tokens(message), []
    glosses = [match.span() for match in BRACKETED.finditer(message.text) if not message.lexicon.opens("or", match[1])]
    leads = {word for mention in known for word in stance.lead_in(message, mention.start).split()}
    for start, end in pieces_between(separator(message.lexicon), message.text):
        if any(a < end and start < b for a, b in [*glosses, *(mention.span for mention in known)]):
            continue
        piece = [token for token in words if start <= token.start < end]
        news = [
            token
            for token in news_in(piece, message, context)
            if not re.match(r"\d{1,2}[.)]", message.text[token.start :])
        ]
        if news and (follows_or(message, start) or _is_an_item(piece, news, leads, message, context)):
            found.append(Mention(news[0].start, news[-1].end, " ".join(token.form for token in news)))
    return found


def follows_or(message: Message, start: int) -> bool:
    source = message.lexicon.sources["alternative"] + "|" + message.lexicon.sources["correction"]
    return bool(re.search(rf"\w.*\b(?:{source})\W*$", message.text[max(0, start - 60) : start], re.S))


def _is_an_item(
    piece: Sequence[Token], news: Sequence[Token], leads: set[str], message: Message, context: QuestionContext
) -> bool:
    lexicon, first = message.lexicon, piece[0].word
    if first in lexicon.words["commentary"] and (first not in leads or first in lexicon.words["pronouns"]):
        return False
    is_a_sentence = any(token.word in lexicon.words["auxiliaries"] for token in piece)
    describes = lexicon.code == "en" and len(piece) > 2 and bool(re.fullmatch(r"\w{3,}(?:ed|ing)", first))
    introduces = message.text[piece[-1].end : piece[-1].end + 1] == ":"
    return len(piece) <= LONGEST_ITEM and not (is_a_sentence or describes or introduces)


def heaped_words(message: Message, known: Sequence[Mention[str]], context: QuestionContext) -> int:
    """How many unknown words run on around the known ones with nothing between, as in "heat ice tape cream"."""
    spans = [mention.span for mention in known]
    most = 0
    for start, end in pieces_between(separator(message.lexicon), message.text):
        if any(start <= a < end for a, _ in spans):
            piece = tokens(message.without([(0, start), (end, len(message.text)), *spans]))
            news = [
                token
                for token in news_in(piece, message, context)
                if stem(token.form, message.lexicon.code) not in context.known_stems
            ]
            most += (
                len(news) if sum(not message.lexicon.is_content(token.word) for token in piece) * 3 < len(news) else 0
            )
    return most
