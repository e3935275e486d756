"""What a document's new edition does to the keys that rest on an older one."""

from collections.abc import Iterator
from dataclasses import asdict

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.dispatch import Signal

from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.info import InfoNode
from assessments.engine.nodes.strict import StrictNode
from assessments.models import Assessment, KeyChange, Pin, Version
from assessments.publishing import stale_keys
from assessments.publishing.edition_comparison import Comparison
from documents.models import Edition
from documents.services import catalogue
from documents.services.passages import Passage

Status = KeyChange.Status
# Sent with the `changes` that one edition has brought to one assessment.
keys_broken = Signal()


def unchecked_pins() -> QuerySet[Pin]:
    """Returns the pins whose document has another edition in force, not yet compared with them.

    They are those of newest versions, and of one that was replaced before it could be compared. The edition in force
    is an earlier one if a later has been withdrawn.
    """
    ready = Edition.objects.ready().filter(document=OuterRef("edition__document")).order_by("-number")
    later = Pin.objects.filter(
        edition=OuterRef("edition"),
        version__assessment=OuterRef("version__assessment"),
        version__number__gt=OuterRef("version__number"),
    )
    pins = Pin.objects.filter(Q(version__in=Version.objects.newest()) | (Q(checked_through=0) & ~Exists(later)))
    pins = pins.alias(newest=Subquery(ready.values("number")[:1]))
    return pins.exclude(newest=F("edition__number")).exclude(newest=F("checked_through")).order_by("pk")


def check(pin_id: int) -> None:
    pin = unchecked_pins().select_related("version__assessment", "edition__document").filter(pk=pin_id).first()
    if pin is None:
        return
    new = catalogue.current_edition(pin.edition.document.slug)
    of_document = KeyChange.objects.filter(version__assessment=pin.version.assessment, edition__document=new.document)
    earlier = of_document.exclude(edition=new)
    found = [*_found_again(earlier.filter(status=Status.OUTSTANDING), new), *_changes_for(pin, new)]
    with transaction.atomic():
        Edition.objects.select_for_update(no_key=True).get(pk=new.pk)
        assessment = Assessment.objects.select_for_update(no_key=True).get(pk=pin.version.assessment_id)
        if catalogue.current_edition(new.document.slug) != new:
            return
        # Of two workers that did the same comparison, only the first gets to store it.
        if not Pin.objects.filter(pk=pin.pk).exclude(checked_through=new.number).update(checked_through=new.number):
            return
        for change in found:
            same = of_document.filter(node=change.node)
            is_dismissed = any(_texts(each) == _texts(change) for each in same.filter(status=Status.DISMISSED))
            is_current = stale_keys.still_in(change, assessment.latest.graph.steps)
            is_known = any(stale_keys.still_in(each, [change.question]) for each in same.filter(edition=new))
            if is_current and not is_dismissed and not is_known:
                change.save()
                catalogue.add_warning(new, str(change))
        if stored := [change for change in found if change.pk]:
            keys_broken.send(None, changes=stored)
        earlier.filter(status=Status.OUTSTANDING).update(status=Status.SUPERSEDED)


def _texts(change: KeyChange) -> tuple[str, str]:
    return change.old["text"], change.new["text"] if change.new else ""


def _changes_for(pin: Pin, new: Edition) -> Iterator[KeyChange]:
    """A question that was carried over is compared from the edition that it cites, which is older than the pin's."""
    version, document, comparisons = pin.version, new.document, dict[int, Comparison]()
    for node in version.graph.steps:
        cited = (each["edition"] for each in version.citations.get(node.id, ()) if each["document"] == document.slug)
        if (number := next(cited, pin.edition.number)) not in comparisons:
            comparisons[number] = Comparison(document.editions.get(number=number), new, version.graph.language)
        if change := _change_at(version, node, comparisons[number]):
            yield change


def _found_again(changes: QuerySet[KeyChange], new: Edition) -> Iterator[KeyChange]:
    """Compares stale keys with the edition that they were written for, since a later version may cite a leftover."""
    for change in changes.select_related("version"):
        comparison = Comparison(
            new.document.editions.get(number=change.old["edition"]), new, change.version.graph.language
        )
        if again := _change_at(change.version, change.question, comparison):
            yield again


def _change_at(version: Version, node: BaseNode, comparison: Comparison) -> KeyChange | None:
    found, slug = None, comparison.old.document.slug
    if isinstance(node, StrictNode):
        cited = [Passage(**each) for each in version.citations[node.id] if each["document"] == slug]
        found = comparison.finding(node, cited)
    elif isinstance(node, InfoNode):
        found = comparison.old_figure_in(node.say)
    if found is None:
        return None
    return KeyChange(
        version=version,
        edition=comparison.new.editions[0],
        node=node.id,
        kind=found.kind,
        old=asdict(found.old),
        new=asdict(found.new) if found.new else None,
        is_in_question=found.stale.is_in_question,
        proposed=found.stale.correction,
    )
