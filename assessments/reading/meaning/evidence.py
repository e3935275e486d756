"""What the models make of a short answer: as a name for something, as a yes or a no, or as one of several numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import log

import numpy as np

from assessments.reading.explanation.evidence import Judge, Signals, fixed_vector, lead_of
from assessments.reading.explanation.second_look import ask, claim_of, log_odds
from documents.encoders import embedder


def of_name(question: str, said: str, wording: str, first: Judge | None, second: Judge | None) -> Signals:
    """Two names for one thing follow from each other, where two things of one kind are merely alike."""
    asked = _asked(question, said, {"says": claim_of(wording)}, second)
    vectors = [fixed_vector(text, embedder().name) for text in (said, wording, question)]
    features = {"similarity": float(vectors[0] @ vectors[1]), "like_question": float(vectors[0] @ vectors[2])}
    theirs, ours = (f"{lead_of(question)} {name}" for name in (said, wording))
    for way, judged in zip(
        ("to_key", "from_key"), first([(theirs, ours), (ours, theirs)]) if first else (), strict=False
    ):
        features |= {f"entails_{way}": log(judged.entails + 1e-6), f"contradicts_{way}": log(judged.contradicts + 1e-6)}
    return replace(asked, features=asked.features | features)


def of_yes_or_no(question: str, said: str, second: Judge) -> Signals:
    return _asked(question, said, {word: f"The answer means {word}." for word in ("yes", "no")}, second)


def of_numbers(question: str, said: str, numbers: Sequence[str], second: Judge) -> list[Signals]:
    """For each number, with the best that speaks for any other: a list of guesses has no clear leader."""
    found = [_asked(question, said, {"is": f"The answer to the question is {each}."}, second) for each in numbers]
    odds = [each.features["second_is"] for each in found]
    return [
        replace(each, features=each.features | {"second_rival": max(odds[:at] + odds[at + 1 :])})
        for at, each in enumerate(found)
    ]


def without_closing_stop(said: str) -> str:
    """The second reader's state is pooled over the answer's tokens, so in a short one a stop would count for much."""
    return said.rstrip(".! ") or said


def _asked(question: str, said: str, claims: Mapping[str, str], second: Judge | None) -> Signals:
    """Without the second reader, there are no features and the state is empty."""
    bare = without_closing_stop(said)
    judged = {name: ask(question, bare, claim, second) for name, claim in claims.items() if second}
    odds = {f"second_{name}": log_odds(each) for name, each in judged.items()}
    return Signals(odds, np.concatenate([np.zeros(0, np.float32), *(each.hidden for each in judged.values())]))
