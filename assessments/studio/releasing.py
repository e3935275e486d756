"""Publishing a draft: only as the trainer saw it, only if it has changed, and never over another assessment."""

from collections.abc import Callable, Sequence

from django.contrib.auth.models import User
from django.db import transaction

from assessments import authoring
from assessments.attempts import access
from assessments.engine.graph import Graph
from assessments.models import Assessment, Cohort, Version
from assessments.publishing import stale_keys, versions
from assessments.publishing.records import Citations, Grounds
from assessments.studio import drafts, moved_sources, writing
from assessments.studio.models import Draft
from coaching.core import teams
from coaching.core.errors import Conflict
from documents.services import catalogue

# Like `versions.Grounder`, and told which flagged questions are carried over.
Grounder = Callable[[Graph, Sequence[int], Citations], Grounds]


def prepare(draft: Draft, graph: Graph, ground: Grounder) -> versions.Prepared:
    edition_ids, carried = versions.editions_for(graph), stale_keys.carried_over(draft.assessment, [graph])
    return versions.Prepared(graph, edition_ids, ground(graph, edition_ids, carried))


def publish(
    draft: Draft,
    user: User,
    revision: int,
    ground: Grounder,
    page_digest: str | None = None,
    audience: tuple[list[Cohort], bool] | None = None,
) -> Version:
    drafts.check_revision(draft, revision)
    data, is_first = moved_sources.followed(draft.assessment, drafts.data_in(draft.source)), draft.assessment is None
    if is_first:
        data["slug"] = _free_slug(data)
    elif fault := drafts.slug_fault(draft, data):
        raise Conflict("slug_taken", fault)
    graph = authoring.parse(data)
    catalogue.check_reach(graph.documents, user)
    prepared = prepare(draft, graph, ground)
    with transaction.atomic():
        draft = drafts.lock(draft, revision)
        if is_first:
            _claim(draft, graph.slug, user)
        elif draft.assessment:
            if page_digest is not None:
                versions.check_unmoved(draft.assessment, page_digest)
            versions.check_is_a_change(draft.assessment, prepared)
        if (source := writing.rewritten(draft.source, data)) != draft.source:
            draft = drafts.store(draft, user, source)
        version = versions.store(prepared, user, draft.source, draft.team)
        if audience:
            access.assign(version.assessment, *audience)
        Draft.objects.filter(pk=draft.pk).update(assessment=version.assessment, based_on=version.number)
    return version


def _free_slug(data: drafts.Data) -> str:
    """Another assessment may have taken the draft's slug since it was made."""
    wanted = str(data.get("slug") or "assessment")
    return drafts.unused(wanted, Assessment.objects.filter(slug__startswith=wanted).values_list("slug", flat=True))


def _claim(draft: Draft, slug: str, user: User) -> None:
    if draft.assessment:
        raise Conflict("page_outdated", "This draft has just been published.")
    _, is_ours = Assessment.objects.get_or_create({"team": draft.team or teams.team_of(user)}, slug=slug)
    if not is_ours:
        raise Conflict("slug_taken", "Another assessment of this name was published at the same moment. Try again.")
