"""Which of a learner's sentences bear on a key point. All are compared with it; entailment reads the closest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assessments.reading.message import TAKEN, Message, pieces_between
from coaching.core.text.plain import sentences
from documents.encoders.runtime import Vectors

LONGEST_SENTENCE = 60
WORDS_TO_READ = (70, 150)
# A sentence that is this much closer to another key point is that point's.
BELONGS_ELSEWHERE = 0.1


@dataclass(frozen=True)
class Excerpt:
    wording: str
    # In the order written, each with its cosine to the wording.
    sentences: list[tuple[str, float]]

    @property
    def text(self) -> str:
        return " ".join(sentence for sentence, _ in self.sentences)

    @property
    def closest(self) -> list[tuple[str, float]]:
        return sorted(self.sentences, key=lambda entry: -entry[1])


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


def excerpt_for(
    point: Sequence[str], others: Sequence[str], said: Sequence[str], vectors: dict[str, Vectors]
) -> Excerpt:
    def cosine(first: str, second: str) -> float:
        return float(vectors[first] @ vectors[second])

    whole = " ".join(said)
    wording = max(point, key=lambda each: max(cosine(each, text) for text in (said if others else [whole])))
    ranked = sorted(said, key=lambda sentence: -cosine(wording, sentence))
    budget = min(max(WORDS_TO_READ[0], 2 * len(wording.split())), WORDS_TO_READ[1]) - len(ranked[0].split())
    kept = {ranked[0]}
    for sentence in ranked[1:]:
        is_anothers = any(cosine(other, sentence) > cosine(wording, sentence) + BELONGS_ELSEWHERE for other in others)
        if not is_anothers and (budget := budget - len(sentence.split())) >= 0:
            kept.add(sentence)
    return Excerpt(wording, [(sentence, cosine(wording, sentence)) for sentence in said if sentence in kept])
