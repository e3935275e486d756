"""Passages without the sentences that answer a question which is not to be given away."""

from collections.abc import Sequence
from itertools import groupby

from assessments.coach.guard import retells
from assessments.engine.nodes.strict import StrictNode
from assessments.models import Version
from assessments.reading.likeness import gives_away, shared_words
from assessments.reading.typed import keys
from coaching.core.text.lines import say
from coaching.core.text.plain import sentences
from documents.services.citations import Citation

# Of a question's words. With fewer, a sentence merely happens to name the same figure or person.
SAME_SUBJECT = 0.25
GAP = " […] "


def answers(text: str, version: Version, node: StrictNode) -> bool:
    """Whether a text gives the question's key away."""
    language, fields = version.graph.language, node.fields.values()
    is_cited = retells(text, version.citations[node.id], language)
    # A yes, a choice or an explanation can follow from its passage without being stated in it.
    if is_cited and (node.derived or any(each.type == "choice" or not keys.must_be_stated(each) for each in fields)):
        return True
    is_on_subject = is_cited or shared_words(node.ask, text, language) >= SAME_SUBJECT
    return is_on_subject and any(gives_away(field, text, language) for field in fields)


def trimmed(citations: Sequence[Citation], hidden: Sequence[tuple[Version, StrictNode]]) -> list[Citation]:
    """A citation of which nothing is left has no text, and still says where to read."""
    return [_trimmed(cited, hidden) for cited in citations]


def _trimmed(cited: Citation, hidden: Sequence[tuple[Version, StrictNode]]) -> Citation:
    return without_telling_names(cited | {"text": without(cited["text"], hidden)}, hidden)


def without_telling_names(cited: Citation, hidden: Sequence[tuple[Version, StrictNode]]) -> Citation:
    """A heading, and the title that was taken from one, can state a key too."""
    fields = [(field, version.graph.language) for version, node in hidden for field in node.fields.values()]

    def tells(name: str) -> bool:
        return bool(name) and any(gives_away(field, name, language) for field, language in fields)

    if tells(cited.get("section", "")):
        cited = cited | {"section": ""}
    return cited | {"title": say("The document")} if tells(cited.get("title", "")) else cited


def without(text: str, hidden: Sequence[tuple[Version, StrictNode]]) -> str:
    runs = groupby(sentences(text), lambda each: any(answers(each, *question) for question in hidden))
    parts = [None if is_hidden else " ".join(run) for is_hidden, run in runs]
    return GAP.join(filter(None, parts)) if None in parts else text
