"""Telling a key that changed with its documents from one that was always a mistake, by the passages that it cites."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cached_property

from assessments.engine.nodes.strict import StrictNode
from assessments.models import Assessment, KeyChange, Version
from assessments.publishing import stale_keys
from assessments.publishing.key_sentences import key_sentences
from documents.models import Edition
from documents.services.citations import Citation
from documents.services.passages import Wordings

# By the slug of its document.
Editions = Mapping[str, Edition]


def _by_document(editions: Iterable[Edition]) -> Editions:
    return {each.document.slug: each for each in editions}


def in_force_for(assessment: Assessment) -> Editions:
    """Of every document that any of its versions rests on."""
    documents = Edition.objects.filter(versions__assessment=assessment).values("document")
    editions = Edition.objects.ready().filter(document__in=documents)
    return _by_document(editions.select_related("document").order_by("number"))


class ChangedFacts:
    """Compares earlier keys with those of one version."""

    def __init__(self, newest: Version) -> None:
        self.newest, self.wordings, self.pins = newest, Wordings(), dict[int, Editions]()

    def pinned_by(self, version: Version) -> Editions:
        if version.pk not in self.pins:
            self.pins[version.pk] = _by_document(version.editions.select_related("document"))
        return self.pins[version.pk]

    @cached_property
    def history(self) -> list[Edition]:
        theirs = Edition.objects.ready().filter(document__slug__in=self.pinned_by(self.newest))
        return list(theirs.select_related("document").order_by("number"))

    def in_force(self, version: Version, moment: datetime) -> Editions:
        """For an attempt at a version: its own editions, or later ones that had come out."""
        found = dict(self.pinned_by(version))
        for slug, edition in _by_document(each for each in self.history if each.created_at <= moment).items():
            if slug not in found or edition.number > found[slug].number:
                found[slug] = edition
        return found

    def have_moved(self, old: StrictNode, cited: Sequence[Citation], then: Editions) -> bool:
        """Whether the newest key rests on words that were not there then, or the old one on words that have gone."""
        now, new = self.pinned_by(self.newest), self.newest.graph.questions[old.id]
        is_new = not all(self.is_in(each, then) for each in self.carrying(new, self.newest.citations[old.id]))
        gone = (each for each in self.carrying(old, cited) if each["document"] in now and not self.is_in(each, now))
        return is_new or any(self.is_in(each, then) for each in gone)

    def carrying(self, node: StrictNode, cited: Sequence[Citation]) -> Iterator[Citation]:
        """Each sentence that carries the key. A change to its neighbour says nothing about it."""
        for each in cited:
            yield from (each | {"text": part} for part in key_sentences(node, each["text"], self.newest.graph.language))

    def is_in(self, cited: Citation, editions: Editions) -> bool:
        edition = editions.get(cited["document"])
        return edition is not None and (edition.number == cited["edition"] or self.wordings.has(edition, cited["text"]))


def record_corrections(newest: Version) -> None:
    """Stores a changed key for each that this version corrects unflagged, so that an update can be sent for it.

    The comparison of editions may have missed it, or not have run yet. The caller holds the assessment's lock.
    """
    facts, earlier = ChangedFacts(newest), newest.assessment.versions.filter(number__lt=newest.number)
    if (previous := earlier.first()) is None:
        return
    for name, old in previous.graph.questions.items():
        new = newest.graph.questions.get(name)
        if new is None or stale_keys.keys_of(new) == stale_keys.keys_of(old):
            continue
        if change := next((each for version in earlier for each in _changes_since(version, old, facts)), None):
            _store(change)


def _store(change: KeyChange) -> None:
    """Lists no key twice, not even one that the trainer dismissed and has now corrected after all."""
    theirs = KeyChange.objects.filter(version__assessment=change.version.assessment_id).select_related("version")
    if any(stale_keys.still_in(each, [change.question]) for each in theirs.filter(status=change.status)):
        return
    dismissed = theirs.filter(node=change.node, edition=change.edition, status=KeyChange.Status.DISMISSED)
    if not dismissed.update(status=change.status, was_flagged=False, dismissed_by=None):
        change.save()


def _changes_since(version: Version, old: StrictNode, facts: ChangedFacts) -> Iterator[KeyChange]:
    then, now = facts.pinned_by(version), facts.pinned_by(facts.newest)
    asked = version.graph.questions.get(old.id) if then != now else None
    if asked is None or stale_keys.keys_of(asked) != stale_keys.keys_of(old):
        return
    before, after = version.citations[old.id], facts.newest.citations[old.id]
    if before and after and facts.have_moved(old, before, then):
        new = next((each for each in after if not facts.is_in(each, then)), after[0])
        was = then.get(new["document"])
        # Going back to an edition that has been replaced corrects nothing.
        if was and was.number > now[new["document"]].number and not was.withdrawn_at:
            return
        yield KeyChange(
            version=version,
            edition=now[new["document"]],
            node=old.id,
            kind=KeyChange.Kind.CONTRADICTED,
            old=next((each for each in before if not facts.is_in(each, now)), before[0]),
            new=new,
            status=KeyChange.Status.CORRECTED,
            was_flagged=False,
        )
