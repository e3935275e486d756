"""Fitting the classifier of replies to a summary: once for the English models, and once for the multilingual ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from assessments.evaluation.fitting import labelled_lines, regression
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.fitting.regression import Inputs, Recipe, Row
from assessments.evaluation.fitting.remembering import remembering
from assessments.evaluation.marked import records
from assessments.reading.lexicon import languages, lexicon
from assessments.reading.message import Message
from assessments.reading.scoring.heads import Evidence, Head, Weights
from assessments.reading.talk import consent
from documents import encoders
from documents.encoders import Models

RECIPE = Recipe(strength=20)


@dataclass(frozen=True)
class Reply:
    text: str
    label: str
    language: str
    # The row of the figures that it counts in. With none, it is only fitted on.
    source: str = ""


def fit(file: Path, models: Models, figures: Figures) -> Weights:
    """Fits on the file's English rows, whose `label` is yes, no or anything else, and on our own."""
    given = [
        Reply(row["text"], row["label"] if row["label"] in ("yes", "no") else "unsure", "en", file.stem)
        for _, row in records(file)
    ]
    fitted = fit_to(models, [*given, *own_replies("en", "model-labelled")], figures)
    return regression.named("consent", [*fitted, *fit_multilingual(figures)])


def fit_multilingual(figures: Figures) -> list[Head]:
    """What these models learn from our English replies carries over to the other languages."""
    models = remembering(encoders.multilingual())
    if not models.is_multilingual:
        return []
    others = [each for code in languages() if code != "en" for each in own_replies(code, f"model-labelled, {code}")]
    return fit_to(models, [*own_replies("en"), *others], figures)


def own_replies(language: str, source: str = "") -> list[Reply]:
    lines = labelled_lines("consent" if language == "en" else f"consent-{language}")
    return [Reply(text, label, language, source) for label, texts in lines.items() for text in texts]


def fit_to(models: Models, replies: Sequence[Reply], figures: Figures) -> list[Head]:
    texts = [Message.of(reply.text, reply.language).text for reply in replies]
    evidence: list[list[Evidence]] = [
        consent.evidence_of(consent.parts_of(text) if reply.source else [text], reply.language, models)
        for text, reply in zip(texts, replies, strict=True)
    ]
    rows = [Row(parts[0], reply.label) for parts, reply in zip(evidence, replies, strict=True)]
    is_confirmed = {}
    for seen, unseen in regression.splits(rows):
        fitted = _heads([rows[place] for place in seen], models)
        for place in unseen:
            reply, (whole, *clauses) = replies[place], (consent.chances_of(each, fitted) for each in evidence[place])
            is_confirmed[reply] = consent.decided(texts[place], lexicon(reply.language), whole, clauses) == "yes"
    for source in dict.fromkeys(reply.source for reply in replies if reply.source):
        yeses = [is_confirmed[each] for each in replies if each.source == source and each.label == "yes"]
        others = [is_confirmed[each] for each in replies if each.source == source and each.label != "yes"]
        figures.add_shares(source, {"yeses confirmed": yeses, "others confirmed": others})
    return _heads(rows, models)


def _heads(rows: Sequence[Row], models: Models) -> list[Head]:
    inputs = Inputs([row.evidence for row in rows], RECIPE)
    return inputs.fit_each(consent.names_of(models), [row.label for row in rows])
