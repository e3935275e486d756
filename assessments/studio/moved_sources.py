"""A source that a new edition has replaced follows to the new passage, if that gives the question's right answer."""

from collections.abc import Iterator
from copy import deepcopy
from difflib import get_close_matches

from assessments.engine.nodes.strict import StrictNode
from assessments.models import Assessment, KeyChange
from assessments.publishing import key_changes, stale_keys
from assessments.publishing.changed_facts import in_force_for
from assessments.reading.typed import keys
from assessments.studio import drafts
from coaching.core.text.plain import Haystack, sentences
from documents.services.citations import Citation
from documents.services.passages import EditionText, Wordings


def followed(assessment: Assessment | None, data: drafts.Data) -> drafts.Data:
    """A draft's data, with each such source in the new edition's words."""
    if assessment is None:
        return data
    moves, data = Moves(assessment), deepcopy(data)
    for written in drafts.nodes_in(data) if moves.are_possible() else ():
        try:
            node = StrictNode.model_validate(written)
        except ValueError:
            continue
        # One that is left as it was flagged is carried over, with its old passage.
        if not moves.is_flagged(node) and (quotes := moves.sources_for(node)) != list(node.source):
            written["source"] = quotes if quotes[1:] else quotes[0]
    return data


def would_lack_a_passage(change: KeyChange) -> bool:
    """Whether the flagged question, once it is said to be still right, has nothing left to be published on."""
    moves = Moves(change.version.assessment)
    if (node := stale_keys.still_in(change, moves.latest.graph.questions.values())) is None:
        return False
    if node.source:
        return not all(moves.is_in_force(quote) for quote in moves.sources_for(node))
    passages = [each["text"] for each in (change.old, change.new) if each and moves.is_in_force(each["text"])]
    return _must_be_stated(node) and not any(moves.states(node, text) for text in passages)


def _must_be_stated(node: StrictNode) -> bool:
    return any(keys.must_be_stated(field) for field in node.fields.values())


def _holds(text: str, quote: str) -> bool:
    return any(Haystack(text).find(quote))


class Moves:
    """What has become of the passages that an assessment's newest version cites."""

    def __init__(self, assessment: Assessment) -> None:
        self.latest, self.in_force, self.wordings = assessment.latest, in_force_for(assessment), Wordings()
        self.flags = KeyChange.objects.filter(version__assessment=assessment).select_related("version")

    def are_possible(self) -> bool:
        return any(self._is_replaced(each) for cited in self.latest.citations.values() for each in cited)

    def is_flagged(self, node: StrictNode) -> bool:
        return any(change.is_outstanding and stale_keys.still_in(change, [node]) for change in self.flags)

    def is_in_force(self, text: str) -> bool:
        return any(self.wordings.has(edition, text) for edition in self.in_force.values())

    def states(self, node: StrictNode, text: str) -> bool:
        language = self.latest.graph.language
        fields = [each for each in node.fields.values() if not keys.field_fault(each, language)]
        return any(keys.stated(each, text, language) for each in fields if keys.must_be_stated(each))

    def sources_for(self, node: StrictNode) -> list[str]:
        return list(dict.fromkeys(self._source_for(node, quote) for quote in node.source))

    def _source_for(self, node: StrictNode, quote: str) -> str:
        was = self.latest.graph.questions.get(node.id)
        if was is None or self.is_in_force(quote):
            return quote
        # A yes or an explanation can't be looked for, so there the trainer's correction has to do.
        is_vouched_for = not _must_be_stated(node) and stale_keys.keys_of(node) != stale_keys.keys_of(was)
        cited = [
            each for each in self.latest.citations[was.id] if self._is_replaced(each) and _holds(each["text"], quote)
        ]
        found = (text for each in cited for text in self._successors(each, quote))
        return next((text for text in found if is_vouched_for or self.states(node, text)), quote)

    def _is_replaced(self, cited: Citation) -> bool:
        edition = self.in_force.get(cited["document"])
        return edition is not None and edition.number != cited["edition"]

    def _successors(self, cited: Citation, quote: str) -> Iterator[str]:
        edition = self.in_force[cited["document"]]
        for change in self.flags:
            if change.new and change.edition_id == edition.pk and _holds(change.old["text"], quote):
                yield change.new["text"]
        # Until the editions have been compared, a sentence that looks alike may say the opposite.
        if not key_changes.unchecked_pins().filter(version=self.latest).exists():
            old = next((each for each in sentences(cited["text"]) if _holds(each, quote)), quote)
            lines = EditionText(edition).text.split("\n")
            yield from get_close_matches(old, [each for line in lines for each in sentences(line)], n=1)
