"""What a message wants changed: whether anything, in which fields, and which of its words are their new values.

The entailment model reads the message once for each field, after that field's question and value. Three heads weigh
what it made of the whole and of each word. A new value is always a run of the learner's own words.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise
from math import sqrt

import numpy as np

from assessments.reading.message import CLAUSE_END, Message, unaccented
from assessments.reading.scoring import heads
from assessments.reading.scoring.chances import sigmoid
from assessments.reading.scoring.heads import Evidence, Head
from assessments.reading.typed import stance
from assessments.reading.typed.tokens import stem, stems
from coaching.core.text.plain import Span
from documents.encoders import Models
from documents.encoders.runtime import CloseReading, Vectors

HEADS = ("wish", "field", "word")
# A word with what is joined to it, such as "O'Neil", "12:30" or an e-mail address.
WORD = re.compile(r"\w+(?:[-'.:@/]\w+)*")
LONGEST = 300
LIKELY, POSSIBLE = 0.5, 0.3
# Added to each word's log-odds, since a value that is cut short is worse than one with a word too many.
GENEROSITY = 1.5
SHARED_LETTERS = 5
CUES = ("correction", "negator", "reservation", "contrast")


@dataclass(frozen=True)
class Slot:
    """A field, as the learner has seen it."""

    label: str
    question: str
    value: str = ""


@dataclass(frozen=True)
class SlotEvidence:
    whole: Evidence
    words: list[Evidence]


@dataclass(frozen=True)
class Meant:
    """The chance that a message is about a field, and the words that are likeliest to be its value."""

    chance: float
    span: Span | None


@dataclass(frozen=True)
class Changes:
    # The chance that the message wants anything changed.
    wish: float
    fields: dict[str, Meant]

    @property
    def is_wanted(self) -> bool:
        """Being clearly about one field makes up for some doubt about the wish."""
        clearest = max((each.chance for each in self.fields.values()), default=0)
        return self.wish >= LIKELY or (self.wish >= POSSIBLE and self.wish + clearest >= 1)


def names_of(models: Models) -> list[str]:
    return [models.embedder_name, models.entailer_name if models.is_multilingual else models.reader_name]


def words_in(message: Message) -> list[Span]:
    return [match.span() for match in WORD.finditer(message.text)]


def read_changes(message: Message, slots: Mapping[str, Slot], models: Models) -> Changes:
    """Finds nothing with models or in a language that the heads were not fitted to."""
    lexicon = message.lexicon
    fitted = {name: head for name in HEADS if (head := heads.shipped("changes").find(name, *names_of(models)))}
    is_fitted = fitted and (lexicon.native if models.is_multilingual else lexicon.code == "en")
    if not (is_fitted and slots and words_in(message)) or len(message.text) > LONGEST:
        return Changes(0.0, {})
    return weighed(message, *evidence_of(message, slots, models), fitted)


def evidence_of(
    message: Message, slots: Mapping[str, Slot], models: Models
) -> tuple[Evidence, dict[str, SlotEvidence]]:
    """The evidence for a wish, and that for each field."""
    reader, lexicon, words = models.second_reader or models.entailer, message.lexicon, words_in(message)
    whole, *vectors = models.embedder.embed([message.cased, *(message.cased[start:end] for start, end in words)])
    cues = {name: float(lexicon.finds(name, message.text)) for name in CUES}
    said = [_stem(message.text[start:end], message) for start, end in words]
    shapes = [_shape(message, word) for word in words]
    found, states, likeness = {}, [], {}
    for name, slot in slots.items():
        likeness[name] = float(whole @ models.vector(f"{slot.label}: {slot.question}"))
    for name, slot in slots.items():
        close = reader.read_closely(f"{slot.label}: {slot.question} {slot.value}".strip(), message.cased)
        asked, old = (stems(Message.of(text, lexicon.code)) for text in (f"{slot.label} {slot.question}", slot.value))
        in_question, in_value = [_is_among(word, asked) for word in said], [word in old for word in said]
        subject, value = models.vector(f"{slot.label}: {slot.question}"), models.vector(slot.value or slot.label)
        as_value = [float(vector @ value) for vector in vectors]
        shared = {
            "echoes_question": float(any(in_question)),
            "echoes_value": float(any(in_value)),
            "likeness": likeness[name],
            "lead": likeness[name] - max(likeness.values()),
            "most_like_value": max(as_value),
            "contradicts": close.contradicts / 8,
        }
        each_word = [
            Evidence(
                shared
                | shapes[place]
                | {"in_question": float(in_question[place]), "in_value": float(in_value[place])}
                | {"like_value": as_value[place], "like_question": float(vectors[place] @ subject)},
                _state_of(close, word),
            )
            for place, word in enumerate(words)
        ]
        found[name] = SlotEvidence(Evidence(shared, close.whole), each_word)
        states.append(close.whole)
    echoes = max(each.whole.features["echoes_value"] for each in found.values())
    return Evidence(cues | {"echoes_value": echoes}, np.concatenate([whole, np.mean(states, axis=0)])), found


def _stem(word: str, message: Message) -> str:
    return stem(unaccented(word), message.lexicon.code)


def _is_among(word: str, others: set[str]) -> bool:
    """Words that begin alike count too, as "organiser" and "organising" have different stems."""
    return any(word[:SHARED_LETTERS] == other[:SHARED_LETTERS] for other in others)


def _shape(message: Message, word: Span) -> dict[str, float]:
    start, end = word
    return {
        "is_content": float(message.lexicon.is_content(message.text[start:end])),
        "is_capitalised": float(start > 0 and message.cased[start].isupper()),
        "is_denied": float(stance.denial(message, start) is not None),
    }


def _state_of(close: CloseReading, word: Span) -> Vectors:
    """A word past the end of what the model read has the state of the last that it did."""
    places = [place for place, (start, end) in enumerate(close.spans) if start < word[1] and word[0] < end]
    state: Vectors = close.tokens[places or [-1]].mean(axis=0)
    return state


def weighed(message: Message, wish: Evidence, slots: Mapping[str, SlotEvidence], fitted: Mapping[str, Head]) -> Changes:
    chances = {name: fitted["field"].chance(each.whole) for name, each in slots.items()}
    runs = {
        name: _best_run(message, [fitted["word"].logit(word) for word in each.words]) for name, each in slots.items()
    }
    fields: dict[str, Meant] = {}
    for name in sorted(slots, key=lambda name: -chances[name] * runs[name][1]):
        (start, end), sureness = runs[name]
        # A word is the value of one field at most.
        is_taken = any(each.span and each.span[0] < end and start < each.span[1] for each in fields.values())
        # A clear value makes up for some doubt about the field.
        if max(chances[name], sqrt(chances[name] * sureness)) >= LIKELY and not is_taken:
            fields[name] = Meant(chances[name], (start, end) if sureness >= POSSIBLE else None)
    return Changes(fitted["wish"].chance(wish), fields)


def _best_run(message: Message, logits: Sequence[float]) -> tuple[Span, float]:
    """The run of words that is likeliest to be a value, and the chance of its likeliest word."""
    words = words_in(message)
    sums = [0.0, *accumulate(logit + GENEROSITY for logit in logits)]
    # A value goes on past a comma only if the words on both sides of it are likely.
    breaks = [
        place
        for place in range(1, len(words))
        if CLAUSE_END.search(message.text[words[place - 1][1] : words[place][0]])
        and min(logits[place - 1 : place + 1]) < 0
    ]
    runs = (run for start, end in pairwise([0, *breaks, len(words)]) for run in combinations(range(start, end + 1), 2))
    first, end = max(runs, key=lambda run: sums[run[1]] - sums[run[0]])
    return (words[first][0], words[end - 1][1]), float(sigmoid(max(logits[first:end])))
