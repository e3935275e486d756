"""Word evidence: how much of a key point's own vocabulary an answer has, beyond what the question gave it."""

from math import log1p

import numpy as np

from assessments.reading.message import Message
from assessments.reading.typed.stance import is_negative
from assessments.reading.typed.tokens import content, stem, stems, tokens
from documents.encoders import Models
from documents.encoders.runtime import Vectors

MOST_WORDS = 120


def word_evidence(question: Message, answer: Message, key: Message, models: Models) -> dict[str, float]:
    asked, said, wanted = stems(question), stems(answer), stems(key)
    return {
        "key_words_said": _share(wanted, said),
        "said_words_in_key": _share(said, wanted),
        "new_key_words_said": _share(wanted - asked, said),
        "new_words_in_key": _share(said - asked, wanted),
        "words_from_question": _share(said, asked),
        "answer_length": log1p(len(said)),
        "key_length": log1p(len(wanted)),
        "key_words_missed": log1p(len(wanted - asked - said)),
        "key_words_hit": log1p(len((wanted - asked) & said)),
        "other_words": log1p(len(said - wanted - asked)),
        "negation_differs": float(is_negative(answer) != is_negative(key)),
    } | _near_words(*(_word_vectors(each, models) for each in (question, answer, key)))


def is_a_wording(answer: Message, key: Message, question: Message) -> bool:
    """Whether the answer has the key's telling words in their order, and no others. It may leave out the question's."""
    said, wanted, asked = _telling_words(answer), _telling_words(key), stems(question)
    remaining = iter(wanted)
    is_in_order = all(word in remaining for word in said)
    new = [word for word in wanted if word not in asked]
    has_the_rest = bool(stems(key) - asked) and [word for word in said if word not in asked] == new
    return "?" not in answer.text and (said == wanted or (is_in_order and has_the_rest))


def _telling_words(message: Message) -> list[str]:
    lexicon = message.lexicon
    return [
        stem(token.form, lexicon.code)
        for token in tokens(message)
        if token.word not in (*lexicon.words["articles"], *lexicon.words.get("empty", ()))
    ]


def _share(words: set[str], among: set[str]) -> float:
    return len(words & among) / len(words) if words else 0.5


def _near_words(asked: Vectors, said: Vectors, wanted: Vectors) -> dict[str, float]:
    """Word-overlap features that allow near-synonyms.

    Each word is matched with the one most like it, and weighs less if the question has it.
    """
    found, given = (wanted @ said.T).max(axis=1), (wanted @ asked.T).max(axis=1)
    fitting, echoed = (said @ wanted.T).max(axis=1), (said @ asked.T).max(axis=1)
    key_weights, said_weights = 1.02 - given, 1.02 - echoed
    evidence = {
        "near_key_words": found.mean(),
        "weakest_key_word": found.min(),
        "near_new_key_words": np.average(found, weights=key_weights),
        "near_words_missed": np.log1p(((1.001 - found) * key_weights).sum()),
        "gain_over_question": np.maximum(found - given, 0).sum() / key_weights.sum(),
        "near_said_words": np.average(fitting, weights=said_weights),
        "key_novelty": key_weights.mean(),
    }
    return {name: float(value) for name, value in evidence.items()}


def _word_vectors(message: Message, models: Models) -> Vectors:
    words = list(dict.fromkeys(token.word for token in content(message)))[:MOST_WORDS] or ["it"]
    return models.vectors(words)
