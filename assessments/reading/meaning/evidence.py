"""What the models make of a short answer: as a name for something, as a yes or a no, or as one of several numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import log

import numpy as np

from assessments.reading import claims
from assessments.reading.scoring import heads
from assessments.reading.scoring.chances import log_odds
from assessments.reading.scoring.heads import Evidence
from documents.encoders import Models
from documents.encoders.runtime import Entailer

# Saying a reading back costs the learner only a tap, so a yes, a no, an option or a number must be this sure to stand.
SURE = 0.9
# From this chance, a reading is worth saying back.
LIKELY = 0.3


def chance(head: str, evidence: Evidence, models: Models) -> float:
    """By the weights that `plumbline fit_terms` writes."""
    return heads.shipped("typed_answers").head(head, models.reader_name).chance(evidence)


def of_name(question: str, said: str, wording: str, models: Models) -> Evidence:
    """Two names for one thing follow from each other, where two things of one kind are merely alike."""
    reader = models.english_reader
    found = _asked(question, said, {"says": claims.says(wording)}, reader) if reader else Evidence()
    ours, key, asked = models.vectors([said, wording, question])
    features = found.features | {"similarity": float(ours @ key), "like_question": float(ours @ asked)}
    # In English, the first reader adds nothing to the second.
    if models.is_multilingual or not reader:
        answer, wanted = (f"{claims.lead_of(question)} {name}" for name in (said, wording))
        both_ways = models.entailer.judge([(answer, wanted), (wanted, answer)])
        for way, judged in zip(("to_key", "from_key"), both_ways, strict=True):
            features[f"entails_{way}"] = log(judged.entails + 1e-6)
            features[f"contradicts_{way}"] = log(judged.contradicts + 1e-6)
    return replace(found, features=features)


def of_yes_or_no(question: str, said: str, reader: Entailer) -> Evidence:
    return _asked(question, said, {word: f"The answer means {word}." for word in ("yes", "no")}, reader)


def of_numbers(question: str, said: str, numbers: Sequence[str], reader: Entailer) -> list[Evidence]:
    """For each number, with the best that speaks for any other: a list of guesses has no clear leader."""
    found = [_asked(question, said, {"is": f"The answer to the question is {each}."}, reader) for each in numbers]
    odds = [each.features["second_is"] for each in found]
    return [
        replace(each, features=each.features | {"second_rival": max(odds[:at] + odds[at + 1 :])})
        for at, each in enumerate(found)
    ]


def without_closing_stop(said: str) -> str:
    """The second reader's state is pooled over the answer's tokens, so in a short one a stop would count for much."""
    return said.rstrip(".! ") or said


def _asked(question: str, said: str, named: Mapping[str, str], reader: Entailer) -> Evidence:
    judged = {name: claims.ask(reader, question, without_closing_stop(said), claim) for name, claim in named.items()}
    odds = {f"second_{name}": log_odds(each.entails, 1e-6) for name, each in judged.items()}
    return Evidence(odds, np.concatenate([each.hidden for each in judged.values()]))
