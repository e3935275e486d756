"""Fitting the classifier of replies to a summary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from sklearn.model_selection import StratifiedKFold

from assessments.evaluation.coach import FOLDS, fit_words_and_meaning, labelled_lines
from assessments.reading.message import Message
from assessments.reading.talk import consent
from documents.encoders import embedder, second_reader

STRENGTH = 20


def fit(rows: Sequence[dict[str, Any]]) -> Iterator[str]:
    """Fits on these rows, whose `label` is yes, no or anything else, and on our own. Yields held-out figures."""
    given = [(row["text"], row["label"] if row["label"] in ("yes", "no") else "unsure", "given") for row in rows]
    own = [(text, label, "model-labelled") for label, texts in labelled_lines("consent").items() for text in texts]
    texts = [Message.of(text, "en").text for text, _, _ in given + own]
    labels, sources = (np.array([row[column] for row in given + own]) for column in (1, 2))
    parts = list(dict.fromkeys(part for text in texts for part in consent.parts_of(text)))
    features = dict(zip(parts, consent.features_of(parts), strict=True))

    def fitted(places: Sequence[int]) -> dict[str, Any]:
        chosen = [texts[place] for place in places]
        return fit_words_and_meaning(chosen, np.array([features[each] for each in chosen]), labels[places], STRENGTH)

    found: Counter[tuple[str, bool, bool]] = Counter()
    for seen, unseen in StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(texts, labels):
        weights = fitted(seen)
        for place in unseen:
            whole, *clauses = (
                consent.chances_of(each, features[each], weights) for each in consent.parts_of(texts[place])
            )
            found[sources[place], labels[place] == "yes", consent.decided(texts[place], whole, clauses) == "yes"] += 1
    for source in dict.fromkeys(sources):
        yeses, others = (
            f"{found[source, side, True]} of {found[source, side, True] + found[source, side, False]}"
            for side in (True, False)
        )
        yield f"{source}: confirmed {yeses} yeses and {others} others"
    whole_fit = consent.Coefficients(
        embedder=embedder().name, reader=second_reader().name, labels=fitted(range(len(texts)))
    )
    consent.COEFFICIENTS.write_text(whole_fit.model_dump_json() + "\n", encoding="utf-8")
