"""Opening and saving drafts."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.text import slugify

from assessments import authoring
from assessments.models import Assessment, Version
from assessments.studio import history, language_names, merging, writing
from assessments.studio.models import Draft, Proposal
from assessments.studio.naming import Names
from coaching.core import teams
from coaching.core.errors import Conflict, NotFound
from documents.services import catalogue

Data = dict[str, Any]


def data_in(source: str) -> Data:
    data = authoring.load_yaml(source)
    if not isinstance(data, dict):
        raise authoring.refused(["an assessment is a mapping with `format`, `slug`, `title` and `nodes`"])
    return data


def nodes_in(owner: Data) -> Iterator[Data]:
    """Yields every node, pools and their members too. A draft may hold anything, so what is no node is passed over."""
    for node in owner["nodes"] if isinstance(owner.get("nodes"), list) else ():
        if isinstance(node, dict):
            yield node
            yield from nodes_in(node)


def quotes_in(nodes: Iterable[Data]) -> list[str]:
    """The `source` quotes of these nodes, and of their objectives and beats."""
    found: list[object] = []
    for node in nodes:
        named = [node[kind] for kind in ("objectives", "beats") if isinstance(node.get(kind), dict)]
        goals = [goal for each in named for goal in each.values()]
        for source in (each.get("source") for each in (node, *goals) if isinstance(each, dict)):
            found += source if isinstance(source, list) else [source]
    return [quote for quote in found if isinstance(quote, str)]


def documents_in(data: Data) -> list[str]:
    named = data.get("documents") or []
    return [slug for slug in (named if isinstance(named, list) else [named]) if isinstance(slug, str)]


def translations_in(data: Data) -> dict[str, Data]:
    found = data.get("translations")
    return {code: each for code, each in found.items() if isinstance(each, dict)} if isinstance(found, dict) else {}


def unused(wanted: str, taken: Iterable[object]) -> str:
    taken, name, number = list(taken), wanted, 1
    while name in taken:
        number += 1
        name = f"{wanted}-{number}"
    return name


def title_from(name: str) -> str:
    words = " ".join(name.replace("-", " ").replace("_", " ").split()) or "questions"
    return words[0].upper() + words[1:]


def _slug_of(title: object) -> str:
    return slugify(str(title or ""))[:80] or "assessment"


def _free_slug(title: object) -> str:
    wanted = _slug_of(title)
    return unused(wanted, Assessment.objects.filter(slug__startswith=wanted).values_list("slug", flat=True))


def _with_slug_following_title(draft: Draft, before: Data, after: Data) -> Data:
    """Until it is published, a slug that was made from the title keeps up with it."""
    is_made = re.fullmatch(rf"{_slug_of(before.get('title'))}(-\d+)?", str(before.get("slug")))
    if draft.assessment_id or not is_made or before["slug"] != after.get("slug"):
        return after
    is_retitled = _slug_of(before.get("title")) != _slug_of(after.get("title"))
    return after | {"slug": _free_slug(after.get("title"))} if is_retitled else after


def heading(title: str, documents: Sequence[str], language: str = "en") -> Data:
    return {
        "format": 1,
        "slug": _slug_of(title),
        "title": title[:200],
        "language": language,
        "documents": list(documents),
        "pass_mark": "0.8",
    }


def create(user: User, title: str, documents: Sequence[str], language: str = "en") -> Draft:
    data = heading(title, documents, language) | {"slug": _free_slug(title), "wait_for": "decisive"}
    source = writing.dump(data | {"nodes": []})
    return Draft.objects.create(title=data["title"], source=source, updated_by=user, team=teams.team_of(user))


def open_for(assessment: Assessment, user: User) -> Draft:
    """Returns the assessment's one draft, creating it if need be.

    A draft that holds nothing unpublished is brought up to the newest version.
    """
    latest = assessment.latest
    opened = {"title": assessment.title, "source": latest.source, "based_on": latest.number, "updated_by": user}
    draft, _ = Draft.objects.get_or_create(assessment=assessment, defaults=opened | {"team": assessment.team})
    if draft.based_on < latest.number and not has_changes(draft):
        return reset(draft, user)
    return draft


def has_changes(draft: Draft) -> bool:
    return Draft.objects.filter(differs_from_its_version(), pk=draft.pk).exists()


def differs_from_its_version() -> Any:
    """A query condition for drafts whose source is not that of the version they are based on."""
    same = {"assessment": OuterRef("assessment"), "number": OuterRef("based_on"), "source": OuterRef("source")}
    return ~Exists(Version.objects.filter(**same))


def lock(draft: Draft, revision: int | None = None) -> Draft:
    """Locks the draft. With the `revision` that a page showed, it refuses one that has changed since."""
    if (locked := Draft.objects.select_for_update(no_key=True).filter(pk=draft.pk).first()) is None:
        raise NotFound("unknown_draft", "This draft has been deleted.")
    check_revision(locked, revision)
    return locked


def check_revision(draft: Draft, revision: int | None) -> None:
    if revision not in (None, draft.revision):
        raise Conflict("draft_changed", f"{draft.updated_by} has changed the draft since you looked. Check it again.")


def store(draft: Draft, user: User, source: str, is_typing: bool = False) -> Draft:
    """Saves the draft, as a new revision if the source has changed. The caller holds the draft's lock."""
    if source != draft.source:
        data = data_in(source)
        if teams.team_of(user):
            catalogue.check_reach({*documents_in(data)} - {*documents_in(data_in(draft.source))}, user)
        if not (is_typing and history.is_same_sitting(draft, user.pk, source)):
            history.keep(draft)
        title = data.get("title")
        draft.title = title[:200] if isinstance(title, str) and title.strip() else "Untitled"
        draft.source, draft.revision, draft.updated_by = source, draft.revision + 1, user
    draft.save()
    return draft


@transaction.atomic
def reset(draft: Draft, user: User, revision: int | None = None) -> Draft:
    """Discards the draft's changes, setting it to the newest published version."""
    draft = lock(draft, revision)
    if draft.assessment is None:
        raise Conflict("never_published", "This draft has never been published.")
    draft.based_on = draft.assessment.latest.number
    return store(draft, user, draft.assessment.latest.source)


@transaction.atomic
def restore(draft: Draft, user: User, state_id: int, revision: int) -> Draft:
    draft = lock(draft, revision)
    if (state := draft.history.filter(pk=state_id).first()) is None:
        raise NotFound("unknown_state", "That state of the draft is no longer kept.")
    return store(draft, user, state.source)


@transaction.atomic
def save(draft: Draft, user: User, base: Data, mine: Data, side: str = "", source: str = "") -> Draft:
    """Merges a trainer's edit into the draft and saves it.

    `base` is what the trainer began from. A clash with someone else's change is refused until a `side` is taken.
    """
    draft, merge = lock(draft), merging.Merge(side)
    base, mine, theirs = writing.as_text(base), writing.as_text(mine), data_in(draft.source)
    _check_new_ids(base, mine, theirs)
    merged = merge.of(base, mine, theirs)
    if merge.clashes and not side:
        who = "You, in another window, have" if draft.updated_by == user else f"{draft.updated_by} has"
        names = Names(nodes_in(base))
        places = list(dict.fromkeys(_in_words(place, names) for place in merge.clashes))
        raise Conflict("edit_clash", f"{who} also changed {', '.join(places)}.", places)
    merged = merged if source else _with_slug_following_title(draft, theirs, merged)
    return store(draft, user, writing.rewritten(source or draft.source, merged), is_typing=not source)


def _in_words(place: merging.Place, names: Names) -> str:
    match place:
        case (merging.NODE, node, *_):
            return names.mention(node)
        case (merging.ORDER,):
            return "the order of the questions"
        case ("translations", language, *_):
            return f"the translation into {language_names.name(language)}"
        case ("nodes" | "translations" as key,):
            return "the questions" if key == "nodes" else "the translations"
    return "the settings"


def _check_new_ids(base: Data, mine: Data, theirs: Data) -> None:
    """Refuses a new node whose id someone else's new node has, since merging them would lose one."""
    old, my, their = ({str(node.get("id")): node for node in nodes_in(each)} for each in (base, mine, theirs))
    for name in sorted((my.keys() & their.keys()) - old.keys()):
        # The same words are the same save, sent twice.
        if my[name] != their[name] or not (my[name].keys() & {"ask", "say"} or my[name].get("nodes")):
            raise Conflict("id_taken", f"Someone else has added a step named “{name}” too. Rename yours.", [*their])


def add_translations(held: Data, new: Mapping[str, Mapping[str, list[str]]]) -> list[str]:
    """Adds to an assessment's `translations`. A text has only one, so it returns a note on each that can't be added."""
    notes = []
    for language, phrases in new.items():
        for text, wordings in phrases.items():
            wanted = wordings if wordings[1:] else wordings[0]
            if (kept := held.setdefault(language, {}).setdefault(text, wanted)) not in (wanted, wordings):
                first = kept[0] if isinstance(kept, list) and kept else kept
                notes.append(
                    f"“{text}” is already translated into {language_names.name(language)} as “{first}”, "
                    f"so “{wordings[0]}” is left out. To keep both, reword one of the two."
                )
    return notes


def propose(
    draft: Draft, nodes: Iterable[tuple[Data, str]], translations: Mapping[str, Data] | None = None
) -> list[Proposal]:
    """`translations` has those of a node's texts by its id."""
    return Proposal.objects.bulk_create(
        Proposal(
            draft=draft,
            node=json.dumps(writing.as_text(node)),
            note=note,
            translations=(translations or {}).get(node["id"], {}),
        )
        for node, note in nodes
    )


@transaction.atomic
def accept(draft: Draft, user: User, proposal_ids: Sequence[int]) -> list[str]:
    """Adds the proposals to the end of the draft, and returns their node ids."""
    draft, added = lock(draft), list[str]()
    data, chosen = data_in(draft.source), draft.proposals.filter(pk__in=proposal_ids, dropped=False)
    if not isinstance(data.get("nodes"), list):
        data["nodes"] = []
    taken = [each.get("id") for each in nodes_in(data)]
    for proposal in chosen:
        node = json.loads(proposal.node)
        added.append(unused(node["id"], [*taken, *added]))
        data["nodes"].append(node | {"id": added[-1]})
        if proposal.translations:
            data["translations"] = translations_in(data)
            add_translations(data["translations"], proposal.translations)
    chosen.delete()
    store(draft, user, writing.rewritten(draft.source, data))
    return added


def drop(draft: Draft, proposal_ids: Sequence[int]) -> None:
    draft.proposals.filter(pk__in=proposal_ids).update(dropped=True)


def slug_fault(draft: Draft, data: Data) -> str | None:
    if draft.assessment and data.get("slug") != draft.assessment.slug:
        return f"The slug of a published assessment can't change. Set it back to “{draft.assessment.slug}”."
    return None


@transaction.atomic
def delete(draft: Draft, revision: int) -> None:
    lock(draft, revision).delete()
