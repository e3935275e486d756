"""The worker's side of proposing, for a draft."""

import json
from collections.abc import Sequence
from typing import Any

from django.conf import settings

from assessments import authoring
from assessments.models import Run
from assessments.runs import Report
from assessments.studio import drafts, writing
from assessments.studio.models import Draft
from assessments.studio.proposing import keys, selection, written
from assessments.studio.proposing.examiner import Examiner
from coaching.core.errors import Invalid, NotFound, Problem
from documents.services.catalogue import current_edition_ids

NO_KEY = "it has no right answer, and the documents don't seem to give one"


def editions_of(data: drafts.Data) -> list[int]:
    if not (slugs := drafts.documents_in(data)):
        raise Invalid("no_documents", "No document is chosen yet. Choose one in the settings.")
    return current_edition_ids(slugs)


def examiner_for(data: drafts.Data) -> Examiner:
    edition_ids, language = editions_of(data), str(data.get("language") or "en")
    authoring.check_language(language)
    return Examiner(edition_ids, language)


def role_play(examiner: Examiner, known: Sequence[drafts.Data] = ()) -> drafts.Data:
    if not settings.LLM_MODEL:
        raise Invalid("no_llm", "Drafting a role-play needs an LLM, and none is set up.")
    if node := written.role_play(examiner, known):
        return node
    raise Invalid("no_role_play", "The LLM wrote no role-play whose objectives are in the documents. Try again.")


def propose_from_sentence(draft_id: int, sentence: str) -> int:
    """Proposes a question on one sentence of the draft's documents, and returns the proposal's id."""
    draft = Draft.objects.get(pk=draft_id)
    if not (found := selection.from_sentence(sentence, examiner_for(drafts.data_in(draft.source)))):
        raise NotFound("unknown_sentence", "That sentence is no longer in the documents. Choose it again.")
    waiting = draft.proposals.filter(dropped=False, node=json.dumps(writing.as_text(found[0]))).first()
    return (waiting or drafts.propose(draft, [found])[0]).pk


def _draft_of(run: Run) -> Draft:
    if draft := Draft.objects.filter(pk=run.subject).first():
        return draft
    raise NotFound("unknown_draft", "The draft has been deleted.")


def propose(run: Run, report: Report) -> dict[str, Any]:
    return (_propose_keys if "keyless" in run.arguments else _propose_questions)(run, report)


def _propose_questions(run: Run, report: Report) -> dict[str, Any]:
    draft = _draft_of(run)
    data = drafts.data_in(draft.source)
    examiner = examiner_for(data)
    known = [*drafts.nodes_in(data), *(json.loads(each.node) for each in draft.proposals.all())]
    if "role_play" in run.arguments:
        nodes = [(role_play(examiner, known), written.NOTE)]
    else:
        nodes = selection.propose(examiner.edition_ids, examiner.language, run.arguments["count"], known, report)
    drafts.propose(draft, nodes)
    return {"proposed": len(nodes), "skipped": []}


def _propose_keys(run: Run, report: Report) -> dict[str, Any]:
    """Proposes keys from the documents for imported questions that came without one."""
    draft, wanted, keyed = _draft_of(run), run.arguments["keyless"], []
    skipped, warnings = list(run.arguments["skipped"]), run.arguments.get("warnings", [])
    try:
        examiner = examiner_for(drafts.data_in(draft.source))
    except Problem as problem:
        skipped += [f"{label}: it has no right answer. {problem.detail.rstrip('.')}" for label, _, _ in wanted]
        return {"proposed": run.arguments["imported"], "skipped": skipped, "warnings": warnings}
    for done, (label, node, options) in enumerate(wanted):
        report(done / len(wanted))
        if found := keys.with_a_key(node, options, examiner):
            keyed.append((found, "The file gave no right answer, so this one is from the documents."))
        else:
            skipped.append(f"{label}: {NO_KEY}")
    drafts.propose(draft, keyed, run.arguments.get("translations"))
    return {"proposed": len(keyed) + run.arguments["imported"], "skipped": skipped, "warnings": warnings}
