"""Bringing a bank's questions to a draft, as proposals that the trainer looks at first."""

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
    drafts.propose(draft, bank.nodes)
    if bank.keyless and (slugs := drafts.documents_in(drafts.data_in(draft.source))):
        # Refuses while a document is still being read, since the missing keys are to come from it.
        current_edition_ids(slugs, user)
        runs.ask_for("proposals", draft.pk, user, keyless=bank.keyless, skipped=bank.skipped, imported=len(bank.nodes))
    else:
        result = {
            "proposed": len(bank.nodes),
            "skipped": bank.skipped + [f"{label}: {NO_KEY}" for label, _, _ in bank.keyless],
        }
        Run.objects.create(kind="proposals", subject=draft.pk, user=user, status=Run.Status.READY, result=result)
