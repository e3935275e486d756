"""Which sentences of a cited passage carry a question's key. The others are there for their context."""

from assessments.engine.nodes.strict import StrictNode
from assessments.reading.likeness import shared_words
from assessments.reading.typed import keys
from coaching.core.text.plain import sentences

SAME_WORDS = 0.9


def key_sentences(node: StrictNode, text: str, language: str) -> list[str]:
    """All of them, if none can be told apart."""
    parts = sentences(text)
    return [part for part in parts if stated(node, part, language) or _holds_source(node, part, language)] or parts


def stated(node: StrictNode, text: str, language: str) -> set[str]:
    fields = () if node.derived else node.fields.values()
    return {line for field in fields for line in keys.stated(field, text, language)}


def _holds_source(node: StrictNode, sentence: str, language: str) -> bool:
    return any(shared_words(quote, sentence, language) > SAME_WORDS for quote in node.source)
