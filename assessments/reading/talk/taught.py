"""A head of a goal's own, for a trainer who gives many examples and counter-examples."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from assessments.engine.goals import Goal
from assessments.reading.scoring.heads import Evidence, Head
from assessments.reading.scoring.learning import all_in_common, learn, words_of_line
from assessments.reading.talk.spotting import Said, Sought
from coaching.core.text.plain import sentences
from documents.encoders import Models

ENOUGH_EXAMPLES = 8
# Each costs a call of the reader, once.
MOST_EXAMPLES, MOST_COUNTER_EXAMPLES = 30, 50
# How far a line that was not written for this goal counts against it.
OTHERS_WEIGHT = 0.3
# From the two margins to log-odds. tests/benchmarks/skills.py measures the result.
BIAS, BY_WORDS, BY_READER = -4.5, 3.7, 5.7
# Below this margin by words and embedding, the reader's could hardly make up for it.
SCREENED_OUT = 0.2


def has_enough(goal: Goal) -> bool:
    return min(len(goal.examples), len(goal.counter_examples)) >= ENOUGH_EXAMPLES


def heads_for(goal: Goal, others: Sequence[str], heard: str, language: str, models: Models) -> tuple[Head, Head]:
    """The goal's head, and its screen."""
    against = {text: OTHERS_WEIGHT for text in others if text not in goal.examples}
    against |= {part: 1.0 for text in goal.counter_examples for part in (text, *sentences(text))}
    first = _by_words(goal.examples, against, language, models)

    def margin(text: str) -> float:
        return first.logit(Evidence(state=models.vector(text), words=words_of_line(text, language)))

    # An example also counts by its most telling sentence.
    narrowed = [max(parts, key=margin) for text in goal.examples if len(parts := sentences(text)) > 1]
    worded = _by_words([*goal.examples, *narrowed], against, language, models)
    read = _by_reader(goal, heard, language, models)
    both = Head(
        name="taught",
        bias=BIAS + BY_WORDS * worded.bias + BY_READER * read.bias,
        state=np.concatenate([BY_READER * read.direction, BY_WORDS * worded.direction]).tolist(),
        words={word: BY_WORDS * weight for word, weight in worded.words.items()},
    )
    return both, worded.model_copy(update={"bias": worded.bias - SCREENED_OUT})


def _by_words(shown: Sequence[str], against: Mapping[str, float], language: str, models: Models) -> Head:
    """Ridge regression on words and embedding. Its margin is near 1 for the examples, and near 0 for the rest."""
    texts = [*shown, *against]
    vectors, words = models.vectors(texts), [words_of_line(text, language) for text in texts]
    counts = np.array([max(1.0, sum(against.values()) / len(shown) / 2)] * len(shown) + list(against.values()))
    wanted, constant = np.array([1.0] * len(shown) + [0.0] * len(against)), 0.1
    weights = learn(vectors @ vectors.T + all_in_common(words, words) + constant, wanted, counts)
    by_word: dict[str, float] = defaultdict(float)
    for each, weight in zip(words, weights.tolist(), strict=True):
        for word in each:
            by_word[word] += weight / len(each) ** 0.5
    return Head(name="words", bias=constant * weights.sum(), state=(weights @ vectors).tolist(), words=by_word)


def _by_reader(goal: Goal, heard: str, language: str, models: Models) -> Head:
    """The same, on what the reader makes of each line beside the description."""
    shown, against = goal.examples[:MOST_EXAMPLES], goal.counter_examples[:MOST_COUNTER_EXAMPLES]
    claim = Sought.of(goal, language).claim
    rows = np.array([Said.line(heard, text, language, models).judge(text, claim).hidden for text in shown + against])
    wanted = np.array([1.0] * len(shown) + [0.0] * len(against))
    centre, spread = rows.mean(axis=0), (rows.std(axis=0) + 1e-3) * rows.shape[1] ** 0.5
    known = (rows - centre) / spread
    direction = learn(known @ known.T, wanted - wanted.mean()) @ known / spread
    # As if there were two counter-examples to each example, so that their numbers don't move the boundary.
    return Head(name="reader", bias=1 / 3 - float(centre @ direction), state=direction.tolist())
