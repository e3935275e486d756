"""Whether a message is an explicit yes. Words and meaning both have a say, and doubt means that it is not."""

import re
from typing import Literal

import numpy as np

from assessments.reading.explanation.evidence import fixed_vector
from assessments.reading.message import TAKEN, Message
from assessments.reading.typed import boolean
from assessments.reading.typed.phrases import is_typo, is_word
from assessments.reading.typed.stance import is_negative
from assessments.reading.typed.tokens import tokens
from documents.encoders import embedder

Consent = Literal["yes", "no", "unsure"]

AGREEING = re.compile(
    r"\b(?:y+e+[sap]+h?|ya|yah|yup|y|aye|ok(?:ay|ey)?|k|sure(?:ly)?|true|truth|right|alright|correct|accurate|affirmative|positive|confirm(?:ed)?"
    r"|agreed?|approved?|accept(?:ed)?|absolutely|definitely|certainly|exactly|indeed|precisely|perfect|great|"
    r"good|fine|awesome|excellent|valid|fact(?:ual|s)?|makes sense|all good|very well|by all means|you'?re on|"
    r"sign me up|i consent|granted"
    r"|go ahead|go for it|proceed|do (?:it|that)|please do|of course|you bet|you got it|spot on|that'?s it|that is it|"
    r"uh[ -]?huh|roger|works|(?:think|believe) so|10-4)\b|👍"
)
# Words that may stand beside a yes without adding anything to it.
HARMLESS = re.compile(
    r"sounds?|seems?|looks?|appears?|statement|response|totally|completely|definite|vote|want(?:ed)?|love|got|gotta|ahead|bet|spot|let|lets"
    r"|huh|case|checks|feel|given|reply|100|10|4|percent|lovely|cheers|done|start|everything|summary|info(?:rmation)?|thought|assumption|telling|saying|thing|alot|lot|resounding|big"
)
DOUBLE_NEGATIVE = re.compile(
    r"\b(?:not|isn'?t) (?:false|wrong|incorrect|untrue)\b|\bno (?:doubt|problem|objections?|changes?)\b"
)
RESERVED = re.compile(
    r"\?|\b(?:but|however|except|unless|if|only|instead|although|though|wait|hold|before|after|later|first|once|when|almost|nearly|mostly|partly"
    r"|maybe|perhaps|possibly|probably|might|could|either|or|both|guess|suppose|unsure|false|wrong|incorrect|negative|cancel|stop|change|nope|nah|naw|nay|no)\b"
    r"|^(?:is|are|do(?! it| that)|does|what(?! you)|how|who|why|where|which|can|tell|thanks?\W*$|good (?:morning|"
    r"evening|afternoon|night|day|bye))\b|yeah,? right\W*$"
)
YESES = (
    "yes",
    "yes, that is correct",
    "that's right",
    "I agree",
    "go ahead",
    "that is true",
    "sounds good",
    "confirmed",
    "you are right",
    "that would be great",
)
LONG_YESES = ("affirmative", "absolutely", "definitely", "certainly", "confirmed", "correct", "exactly", "proceed")
SURELY_ALIKE = 0.62


def read_consent(message: Message) -> Consent:
    """Reads a reply to a summary as yes, no or unsure. The values that it repeats must already be out of `message`."""
    outright = {mention.value for mention in boolean.outright(message)}
    if message.lexicon.code != "en":
        is_bare = all(
            not message.lexicon.is_content(token.word)
            for token in tokens(message.without(each.span for each in boolean.outright(message)))
        )
        return (
            "no"
            if False in outright
            else "yes"
            if outright and is_bare and not is_negative(message) and not message.lexicon.finds("contrast", message.text)
            else "unsure"
        )
    spelt = re.sub(r"[a-z]{5,}", lambda word: _respelt(word[0]), message.text.replace(TAKEN, " "))
    plain = Message.of(DOUBLE_NEGATIVE.sub("correct", spelt), "en")
    if re.search(r"\b(?:not (?:\w+ )?sure|unsure|don'?t know|do not know|no idea)\b", plain.text):
        return "unsure"
    if is_negative(plain) or re.search(r"\b(?:no|nope|nah|wrong|incorrect|false)\b", plain.text):
        return "no"
    if RESERVED.search(plain.text.strip()) or not AGREEING.search(plain.text):
        return "unsure"
    rest = [
        token.word
        for token in tokens(Message.of(AGREEING.sub(" ", plain.text), "en"))
        if plain.lexicon.is_content(token.word) and not HARMLESS.fullmatch(token.word)
    ]
    return "yes" if not rest or (len(rest) == 1 and not outright and _is_like_a_yes(plain.text)) else "unsure"


def _respelt(word: str) -> str:
    return next((meant for meant in LONG_YESES if not is_word(word, "en") and is_typo(word, meant, "en")), word)


def _is_like_a_yes(text: str) -> bool:
    known = np.array([fixed_vector(each, embedder().name) for each in YESES])
    return float((known @ embedder().embed([text])[0]).max()) >= SURELY_ALIKE
