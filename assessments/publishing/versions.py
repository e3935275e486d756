"""Publishing an assessment as a new version, pinned to the current editions of its documents."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import yaml
from django.contrib.auth.models import User
from django.db import transaction

from assessments import authoring
from assessments.engine.graph import Graph
from assessments.models import Assessment, KeyChange, Pin, Version
from assessments.publishing import changed_facts, experiments, stale_keys
from assessments.publishing.records import Grounds
from coaching.core import teams
from coaching.core.background.queueing import enqueue
from coaching.core.errors import Conflict, NotFound
from coaching.core.models import Team
from coaching.core.web import stale_pages
from documents.models import Edition
from documents.services.catalogue import check_reach, current_edition

# `grounding.ground` itself in a command; from the web process, a call to the worker that holds the models.
Grounder = Callable[[Graph, Sequence[int]], Grounds]


def publish_text(source: str, ground: Grounder, user: User | None = None) -> Version:
    return publish(authoring.load_yaml(source), ground, user, source)


@dataclass(frozen=True)
class Prepared:
    graph: Graph
    edition_ids: list[int]
    grounds: Grounds


def publish(data: object, ground: Grounder, user: User | None = None, source: str = "") -> Version:
    prepared = prepare(data, ground, user)
    return store(prepared, user, source or yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=110))


def prepare(data: object, ground: Grounder, user: User | None = None) -> Prepared:
    """Parses an assessment and finds its keys in the documents. It is slow, so it is done outside any transaction."""
    graph = authoring.parse(data)
    check_reach(graph.documents, user)
    edition_ids = editions_for(graph)
    return Prepared(graph, edition_ids, ground(graph, edition_ids))


@transaction.atomic
def store(prepared: Prepared, user: User | None, source: str, team: Team | None = None) -> Version:
    """A new assessment belongs to `team`, or else to the user's own."""
    graph, edition_ids = prepared.graph, prepared.edition_ids
    _lock_editions(edition_ids)
    titled = {"title": graph.title}
    new = titled | {"team": team or teams.team_of(user)}
    assessment, _ = Assessment.objects.update_or_create(titled, new, slug=graph.slug)
    _check_is_ours(assessment, user)
    # Otherwise a corrected version would reach nobody.
    experiments.end(assessment)
    number = assessment.versions.count() + 1
    version = assessment.versions.create(
        number=number, definition=graph.frozen_json(), source=source, published_by=user, **prepared.grounds
    )
    Pin.objects.bulk_create(Pin(version=version, edition_id=edition_id) for edition_id in edition_ids)
    stale_keys.settle(version)
    changed_facts.record_corrections(version)
    enqueue("assessments.warm_up", version.pk)
    return version


def _lock_editions(edition_ids: Sequence[int]) -> None:
    editions = list(Edition.objects.select_for_update(no_key=True).filter(pk__in=edition_ids))
    if len(editions) < len(edition_ids):
        raise Conflict("document_deleted", "A document was deleted while the assessment was being checked.")
    if withdrawn := next((each for each in editions if each.withdrawn_at), None):
        raise Conflict(
            "edition_withdrawn",
            f"This rests on {withdrawn}, which has been withdrawn. Publish it again from the studio.",
        )


def _check_is_ours(assessment: Assessment, user: User | None) -> None:
    if not teams.reaches(user, assessment.team_id):
        raise Conflict(
            "slug_taken", f"An assessment outside your team has the slug “{assessment.slug}”. Choose another."
        )


def warnings_for(version: Version) -> list[str]:
    stale = KeyChange.objects.outstanding(version.assessment_id)
    return [*version.warnings, *(f"{change} Correct it, or dismiss the change." for change in stale)]


def state_of(assessment: Assessment) -> str:
    """What a page that publishes has to have shown: which version is the newest, and whether an A/B test is running."""
    running = assessment.experiments.running().values_list("pk", flat=True).first()
    return stale_pages.digest(assessment.versions.count(), running)


def state_for_page(assessment: Assessment | None) -> dict[str, object]:
    return (
        {"page_digest": state_of(assessment), "is_testing": assessment.experiments.running().exists()}
        if assessment
        else {}
    )


def check_unmoved(assessment: Assessment, page_digest: str) -> None:
    """Locks the assessment, so the caller must be in a transaction."""
    Assessment.objects.select_for_update(no_key=True).get(pk=assessment.pk)
    moved = "Since this page was opened, a version has been published, or a comparison of two has begun or ended."
    stale_pages.check(page_digest, state_of(assessment), moved)


def is_the_same(version: Version, graph: Graph, edition_ids: Sequence[int]) -> bool:
    """Whether publishing this would only repeat the version. A new edition of a document is a change."""
    pinned = set(version.pins.values_list("edition_id", flat=True))
    return version.graph.frozen_json() == graph.frozen_json() and pinned == set(edition_ids)


def check_is_a_change(assessment: Assessment, prepared: Prepared) -> None:
    if is_the_same(latest := assessment.latest, prepared.graph, prepared.edition_ids):
        raise Conflict("unchanged", f"Nothing has changed since version {latest.number}, so no new version was made.")


def publish_from_page(
    source: str, ground: Grounder, user: User, assessment: Assessment | None, page_digest: str
) -> Version:
    """Publishes a new assessment or the next version of this one, and never over another."""
    prepared = prepare(authoring.load_yaml(source), ground, user)
    with transaction.atomic():
        found, is_new = Assessment.objects.get_or_create({"team": teams.team_of(user)}, slug=prepared.graph.slug)
        _check_is_ours(found, user)
        if found == assessment:
            check_unmoved(found, page_digest)
            check_is_a_change(found, prepared)
        elif not is_new:
            raise Conflict("slug_taken", f"“{found}” has the slug “{found.slug}”. Choose another, or edit that one.")
        return store(prepared, user, source)


def republish(version: Version, user: User, source: str = "") -> Version:
    """Publishes a version again as the newest, on the same editions.

    `source` may differ in nothing that the documents bear on.
    """
    graph = authoring.parse(authoring.load_yaml(source)) if source else version.graph
    editions = list(version.pins.values_list("edition_id", flat=True))
    grounds = Grounds(citations=version.citations, warnings=version.warnings)
    return store(Prepared(graph, editions, grounds), user, source or version.source)


def editions_for(graph: Graph) -> list[int]:
    strict = list(graph.questions)
    if strict and not graph.documents:
        raise authoring.refused([f"node “{strict[0]}”: its key must rest on a document; name one under `documents`"])
    try:
        return [current_edition(slug).pk for slug in dict.fromkeys(graph.documents)]
    except (NotFound, Conflict) as problem:
        raise authoring.refused([f"`documents`: {problem.detail}"]) from problem
