"""What a document's new edition does to the keys that rest on an older one."""

from collections.abc import Iterator
from dataclasses import asdict

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet, Subquery

from assessments.models import KeyChange, Pin, Version
from assessments.publishing.edition_comparison import Comparison
from documents.models import Edition
from documents.services import catalogue
from documents.services.passages import Passage


def unchecked_pins() -> QuerySet[Pin]:
    """Returns the pins of newest versions whose document has a later ready edition, not yet compared with them."""
    ready = Edition.objects.filter(document=OuterRef("edition__document"), status=Edition.Status.READY).order_by(
        "-number"
    )
    pins = Pin.objects.filter(version__in=Version.objects.newest()).alias(newest=Subquery(ready.values("number")[:1]))
    return pins.filter(newest__gt=F("edition__number")).filter(newest__gt=F("checked_through"))


def check(pin_id: int) -> None:
    pin = unchecked_pins().select_related("version__assessment", "edition__document").filter(pk=pin_id).first()
    if pin is None:
        return
    new = catalogue.current_edition(pin.edition.document.slug)
    changes = list(_changes_for(pin, new))
    with transaction.atomic():
        # Of two workers that did the same comparison, only the first gets to store it.
        if Pin.objects.filter(pk=pin.pk, checked_through__lt=new.number).update(checked_through=new.number):
            KeyChange.objects.bulk_create(changes)
            for change in changes:
                catalogue.add_warning(new, str(change))


def _changes_for(pin: Pin, new: Edition) -> Iterator[KeyChange]:
    version, slug = pin.version, pin.edition.document.slug
    comparison = Comparison(pin.edition, new, version.graph.language)
    for node in version.graph.questions.values():
        cited = [Passage(**each) for each in version.citations[node.id] if each["document"] == slug]
        if findings := [found for passage in cited if (found := comparison.finding(node, passage))]:
            worst = min(findings, key=lambda finding: finding.kind != "contradicted")
            passages = {"old": asdict(worst.old), "new": asdict(worst.new) if worst.new else None}
            yield KeyChange(version=version, edition=new, node=node.id, kind=worst.kind, **passages)


def with_standing(changes: QuerySet[KeyChange]) -> QuerySet[KeyChange]:
    """Adds `is_outstanding`, which holds until the assessment is published again or yet another edition has come."""
    later = Edition.objects.ready().filter(
        document=OuterRef("edition__document"), number__gt=OuterRef("edition__number")
    )
    return changes.annotate(
        is_outstanding=Exists(Version.objects.newest().filter(pk=OuterRef("version"))) & ~Exists(later)
    )
