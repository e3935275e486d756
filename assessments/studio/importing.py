"""Bringing a bank's questions to a draft, as proposals that the trainer looks at first."""

from copy import deepcopy

from django.contrib.auth.models import User
from django.db import transaction

from assessments import runs
from assessments.models import Run
from assessments.studio import drafts
from assessments.studio.banks.reading import NO_KEY, Bank
from assessments.studio.models import Draft
from documents.services.catalogue import current_edition_ids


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
        result = {
            "proposed": len(bank.nodes),
            "skipped": bank.skipped + [f"{label}: {NO_KEY}" for label, _, _ in bank.keyless],
            "warnings": bank.warnings,
        }
        Run.objects.create(kind="proposals", subject=draft.pk, user=user, status=Run.Status.READY, result=result)
