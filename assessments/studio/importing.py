"""Bringing a bank's questions to a draft, as proposals that the trainer looks at first."""

from collections.abc import Sequence
from copy import deepcopy

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from assessments import runs
from assessments.models import Run
from assessments.studio import drafts
from assessments.studio.banks.reading import Bank
from assessments.studio.models import Draft
from coaching.core.errors import Conflict
from documents.services.catalogue import check_reach, current_edition_ids

# Among a run's arguments: the questions that came with no answer, kept until there is a document to find one in.
WAITING = "waiting_for_a_document"


@transaction.atomic
def take(draft: Draft, user: User, bank: Bank) -> None:
    held = drafts.translations_in(drafts.data_in(draft.source))
    for waiting in draft.proposals.filter(dropped=False).values_list("translations", flat=True):
        drafts.add_translations(held, waiting)
    nodes = [
        (node, " ".join(filter(None, [note, *drafts.add_translations(deepcopy(held), translations)])))
        if (translations := bank.translations.get(node["id"]))
        else (node, note)
        for node, note in bank.nodes
    ]
    drafts.propose(draft, nodes, bank.translations)
    if bank.keyless and (slugs := drafts.documents_in(drafts.data_in(draft.source))):
        # Refuses while a document is still being read, since the missing keys are to come from it.
        current_edition_ids(slugs, user)
        read = {"skipped": bank.skipped, "warnings": bank.warnings, "imported": len(bank.nodes)}
        runs.ask_for("proposals", draft.pk, user, keyless=bank.keyless, translations=bank.translations, **read)
    else:
        Run.objects.create(
            kind="proposals",
            subject=draft.pk,
            user=user,
            status=Run.Status.READY,
            arguments={WAITING: bank.keyless, "translations": bank.translations} if bank.keyless else {},
            result={"proposed": len(bank.nodes), "skipped": bank.skipped, "warnings": bank.warnings},
        )


def _imports_waiting(draft: Draft) -> QuerySet[Run]:
    return Run.objects.filter(kind="proposals", subject=draft.pk, arguments__has_key=WAITING)


def count_waiting(draft: Draft) -> int:
    return sum(len(run.arguments[WAITING]) for run in _imports_waiting(draft))


def add_documents(draft: Draft, user: User, slugs: Sequence[str]) -> Draft:
    check_reach(slugs, user)
    data = drafts.data_in(draft.source)
    return drafts.save(draft, user, data, data | {"documents": [*dict.fromkeys([*drafts.documents_in(data), *slugs])]})


@transaction.atomic
def find_missing_answers(draft: Draft, user: User) -> None:
    """Has the documents searched for the answers that one import lacked."""
    run = _imports_waiting(draft).select_for_update().last()
    if run is None or run.result is None or not (slugs := drafts.documents_in(drafts.data_in(draft.source))):
        raise Conflict("page_outdated", "No imported question is waiting for an answer from these documents.")
    current_edition_ids(slugs, user)
    read = {"skipped": run.result["skipped"], "warnings": run.result["warnings"], "imported": run.result["proposed"]}
    translations = run.arguments["translations"]
    runs.ask_for("proposals", draft.pk, user, keyless=run.arguments[WAITING], translations=translations, **read)
    run.delete()
