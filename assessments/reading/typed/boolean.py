"""Reading yes or no, said outright or by restating the question."""

import itertools
import re
from collections.abc import Iterator

from assessments.engine.fields.boolean import BooleanField
from assessments.engine.observations import Reading
from assessments.reading.context import QuestionContext
from assessments.reading.message import Message, pieces_between
from assessments.reading.typed import stance
from assessments.reading.typed.registry import FieldReader
from assessments.reading.typed.stance import Mention
from assessments.reading.typed.tokens import stem, tokens
from coaching.core.text import Span

OPENING = (
    r"(?:(?:well|oh|um+|uh|hm+|so|and|but|or|then|actually|sorry|wait|i (?:think|believe|guess|reckon|"
    r"mean|meant|say)|i'?d say|i would say|(?:the |my )?answer is|it'?s|it is|that'?s|that is) )*"
)
# Ways of saying that something has to be done, or may be.
FAMILIES = (
    {
        "must",
        "need",
        "needs",
        "needed",
        "have",
        "has",
        "required",
        "require",
        "requires",
        "necessary",
        "mandatory",
        "compulsory",
        "should",
    },
    {"can", "may", "could", "allowed", "permitted", "ok", "okay", "fine"},
)
DENIALS = {"optional": 0, "unnecessary": 0, "forbidden": 1, "prohibited": 1, "banned": 1}


def _read(field: BooleanField, message: Message, context: QuestionContext) -> tuple[Reading, list[Span]]:
    lexicon = message.lexicon
    found = list(outright(message))
    spans = [mention.span for mention in found]
    rest = message.without(spans)
    found = sorted([*found, *_restated(rest, context)], key=lambda mention: mention.start)
    if lexicon.finds("unsure", message.text if not spans else rest.text) and (not spans or _is_wavering(rest)):
        return Reading(doubt="hedged"), spans
    corrected = [
        later
        for earlier, later in itertools.pairwise(found)
        if stance.is_correction(
            message,
            stance.gap(message, earlier, later)
            + message.text[later.start : later.end].replace("no", "").replace("non", ""),
        )
    ]
    held = found[found.index(corrected[-1]) :] if corrected else found
    if len({mention.value for mention in held}) > 1 or (held and _mentions_the_other(rest, held[0].value)):
        return Reading(doubt="hedged"), spans
    return stance.as_reading(message, held[0] if held else "missing"), spans


def _is_wavering(rest: Message) -> bool:
    """Whether the message has a clause of nothing but doubt, as in "yes, maybe"."""
    unsure = rest.lexicon.sources["unsure"]
    but = "but" if rest.lexicon.code == "en" else rest.lexicon.sources["contrast"]
    return any(
        re.fullmatch(rf"(?:or |(?:{but}) |it )*(?:{unsure})(?: not)?", rest.text[start:end])
        and "sure" not in rest.text[start:end]
        for start, end in rest.clauses()
    )


def _mentions_the_other(rest: Message, value: bool) -> bool:
    if rest.lexicon.code != "en":
        sources = rest.lexicon.sources
        joints = "|".join(sources[name] for name in ("alternative", "conjunction", "padding"))
        is_left_open = re.search(rf"\x01 (?:{sources['alternative']})\W*$", rest.text)
        if is_left_open or re.search(
            rf"(?:\b(?:{joints}) |[/\x01] ?)(?:{sources['no' if value else 'yes']})\b", rest.text
        ):
            return True
    other = "no|not|false" if value else "yes|true"
    return bool(
        re.search(rf"(?:\b(?:or|and|maybe|perhaps)|/|\x01) ?(?:{other})\s*(?:[.,!?\x01]|$|yes|no\b)", rest.text)
    )


def outright(message: Message) -> Iterator[Mention[bool]]:
    """Finds each yes or no that opens a clause. "No" before a noun is not one: "no exceptions"."""
    lexicon = message.lexicon
    follower = "|".join(
        [
            *lexicon.words["pronouns"],
            *lexicon.words["articles"],
            *(lexicon.sources[name] for name in ("contrast", "alternative", "conjunction", "padding", "yes", "no")),
            "not",
            "wait",
        ]
    )
    opening = OPENING if lexicon.code == "en" else rf"{OPENING}(?:(?:{lexicon.sources['padding']}) ){{0,4}}"
    for start, end in message.clauses():
        clause = message.text[start:end]
        for value, name in ((False, "no"), (True, "yes")):
            match = re.match(
                rf"[\"'*_ ]*{opening}({lexicon.sources[name]})(?=\W*$| (?:{follower})\b(?<!no one))", clause
            )
            if match and not (name == "yes" and re.match(r" (?:not|no)\b", clause[match.end() :])):
                yield Mention(start + match.start(1), start + match.end(1), value)
                break


def _restated(message: Message, context: QuestionContext) -> Iterator[Mention[bool]]:
    """Finds each clause that answers by saying the question's own words as a statement, and nothing else."""
    if message.lexicon.code != "en" or stance.is_negative(context.asked):
        return
    asked = {token.word for token in tokens(context.asked)}
    for start, end in pieces_between(re.compile(r"[,.;!\n\x01]|(?<=\?)|\bbut\b"), message.text):
        clause = Message.of(message.text[start:end], context.language)
        words = [token.word for token in tokens(clause)]
        if (
            not words
            or clause.text.endswith("?")
            or words[0] in clause.lexicon.words["auxiliaries"]
            or clause.lexicon.finds("unsure", clause.text)
        ):
            continue
        if (value := _yes_or_no_stated(clause, words, asked, context)) is not None:
            yield Mention(start, end, value)


def _yes_or_no_stated(clause: Message, words: list[str], asked: set[str], context: QuestionContext) -> bool | None:
    lexicon = clause.lexicon
    family = next((place for place, members in enumerate(FAMILIES) if members & asked), None)
    kin = FAMILIES[family] if family is not None else set()
    denials = [word for word in words if word in DENIALS and DENIALS[word] == family]
    others = (
        {word for members in FAMILIES for word in members}
        - kin
        - asked
        - ({"must", "should"} if "not" in words else set())
    )
    said = [word for word in words if lexicon.is_content(word) and word not in kin and word not in denials]
    if (
        others & set(words)
        or {"if", "only", "unless", "what", "whether", "know", "without", "sure"} & set(words)
        or any(stem(word, "en") not in context.asked_stems for word in said)
    ):
        return None
    verbs = {
        word
        for word in words
        if word in lexicon.words["auxiliaries"]
        and (word in asked or (word in ("is", "are", "do", "does") and (said or {"is", "are", "do", "does"} & asked)))
    }
    has_subject = words[0] in lexicon.words["pronouns"] or bool(said)
    if not (
        denials
        or kin & set(words) - {"ok", "okay", "fine", "have", "has"}
        or (family == 0 and re.search("ha(?:ve|s) to", clause.text))
        or (verbs and has_subject)
    ):
        return None
    negations = len(lexicon.patterns["negator"].findall(lexicon.patterns["not_negation"].sub(" ", clause.text)))
    return (negations + len(denials)) % 2 == 0


READER = FieldReader(_read, order=30)
