"""Which of a learner's sentences bear on a key point. All are compared with it; entailment reads the closest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assessments.reading.context import QuestionContext
from assessments.reading.message import TAKEN, Message, pieces_between
from assessments.reading.spelling import Speller
from coaching.core.text.plain import sentences
from documents.encoders import Models
from documents.encoders.runtime import Vectors

# Each key point's wordings.
Points = tuple[tuple[str, ...], ...]

LONGEST_SENTENCE = 60
WORDS_TO_READ = (70, 150)
# A sentence that is this much closer to another key point is that point's.
BELONGS_ELSEWHERE = 0.1


@dataclass(frozen=True)
class Sentence:
    typed: str
    # With its spelling corrected, which is what the models read.
    corrected: str
    # Its cosine to the key point.
    likeness: float


@dataclass(frozen=True)
class Excerpt:
    point: tuple[str, ...]
    # The one of the point's wordings that is closest to the answer.
    wording: str
    # In the order written.
    sentences: list[Sentence]
    vector: Vectors

    @property
    def text(self) -> str:
        return " ".join(each.corrected for each in self.sentences)

    @property
    def typed(self) -> str:
        return " ".join(each.typed for each in self.sentences)

    @property
    def closest(self) -> list[Sentence]:
        return sorted(self.sentences, key=lambda each: -each.likeness)


def sentences_of(message: Message) -> list[str]:
    """The message's distinct sentences, verbatim, less what another reader has taken.

    Run-on text is cut into windows.
    """
    parts = [message.quote(*span) for span in pieces_between(re.compile(TAKEN), message.text)]
    found = [window for part in parts for sentence in sentences(part) for window in _windows(sentence)]
    return list(dict.fromkeys(sentence for sentence in found if re.search(r"\w", sentence)))


def _windows(sentence: str) -> Iterator[str]:
    words = [match.span() for match in re.finditer(r"\S{1,40}", sentence)]
    for first in range(0, max(1, len(words) - LONGEST_SENTENCE // 3), LONGEST_SENTENCE * 2 // 3):
        window = words[first : first + LONGEST_SENTENCE]
        yield sentence[window[0][0] : window[-1][1]]


def excerpts_for(typed: Sequence[str], points: Points, context: QuestionContext, models: Models) -> list[Excerpt]:
    """For each key point, the few of an answer's sentences that are closest to it."""
    wordings = [wording for point in points for wording in point]
    speller = Speller([context.question, context.passage, *wordings], context.language)
    as_typed = {speller.corrected(sentence): sentence for sentence in typed}
    said, whole = list(as_typed), " ".join(as_typed)
    texts = list(dict.fromkeys([*said, whole]))
    vectors = dict(zip(texts, models.embedder.embed(texts), strict=True))
    likeness = {each: {text: float(models.vector(each) @ vectors[text]) for text in texts} for each in wordings}
    excerpts = []
    for point in points:
        others = [likeness[each] for other in points if other is not point for each in other]
        wording = max(point, key=lambda each: max(likeness[each][text] for text in (said if others else [whole])))
        kept = _closest(said, wording, likeness[wording], others)
        vector = vectors[text] if (text := " ".join(kept)) in vectors else models.embedder.embed([text])[0]
        found = [Sentence(as_typed[each], each, likeness[wording][each]) for each in kept]
        excerpts.append(Excerpt(point, wording, found, vector))
    return excerpts


def _closest(said: list[str], wording: str, own: dict[str, float], others: list[dict[str, float]]) -> list[str]:
    """`own` is each sentence's likeness to the wording, and `others` the same for the other points' wordings."""
    first, *rest = sorted(said, key=lambda sentence: -own[sentence])
    budget = min(max(WORDS_TO_READ[0], 2 * len(wording.split())), WORDS_TO_READ[1]) - len(first.split())
    kept = {first}
    for sentence in rest:
        is_anothers = any(other[sentence] > own[sentence] + BELONGS_ELSEWHERE for other in others)
        if not is_anothers and (budget := budget - len(sentence.split())) >= 0:
            kept.add(sentence)
    return [sentence for sentence in said if sentence in kept]
