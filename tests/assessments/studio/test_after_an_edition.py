"""A correction for a new edition is easy to make, and stays made."""

import pytest

from assessments.models import Experiment, KeyChange, Version
from assessments.publishing import experiments, stale_keys, versions
from assessments.studio import drafts
from documents.services import withdrawing
from tests.assessments.insight.test_advice import offered, tab
from tests.assessments.studio.test_releasing import SHORTER, edit, flags, press_publish, tab_of
from tests.coaching.pages import submit, words_of
from tests.course import BOOKS, LOAN, POLICY, WAIVER, form_in, result, sit

FORTNIGHT = POLICY.replace("21 days", "14 days")
TYPED = SHORTER | {"source": LOAN["source"]}
WARNING = "the next version can't be published"


def verdicts(learner, trainer, *texts):
    return [node["verdict"] for node in result(trainer, sit(learner, *texts))["nodes"]]


@pytest.mark.parametrize("is_dropped_first", [False, True])
def test_a_version_with_an_outdated_answer_is_not_compared(publish, add_document, trainer, is_dropped_first):
    first = publish([LOAN, BOOKS])
    if is_dropped_first:
        publish([BOOKS])
    add_document(FORTNIGHT)
    flags()
    newest, path = publish([BOOKS] if is_dropped_first else [SHORTER, BOOKS]), tab(first, "experiment")
    page = trainer.get(path)
    assert "Start comparing" not in page.text
    assert f"no longer back its right answer to “{LOAN['ask']}”" in words_of(page)
    refused = submit(trainer, path, a=first.pk, b=newest.pk, page_digest=page.context["page_digest"])
    assert ("can't be given to learners" in words_of(refused), Experiment.objects.count()) == (True, 0)


def test_a_version_that_a_new_edition_leaves_alone_is_still_compared(publish, add_document, trainer):
    first = publish([BOOKS])
    add_document(FORTNIGHT)
    publish([WAIVER])
    assert "Start comparing" in trainer.get(tab(first, "experiment")).text


def test_a_version_that_goes_out_of_date_while_it_is_compared_is_not_kept(publish, add_document, trainer):
    path = tab(experiments.start(publish([LOAN]), publish([BOOKS])).a, "experiment")
    add_document(FORTNIGHT)
    page = trainer.get(path)
    assert offered(page, "keep") == ["2"]
    assert "some learners still get version 1, which is out of date" in words_of(page)
    assert "can't be given to learners" in words_of(submit(trainer, path, **form_in(page), keep=1))
    assert Version.objects.count() == 2


def test_a_correction_clears_its_flag_after_the_old_version_was_back(publish, add_document, trainer, learner):
    first = publish([LOAN])
    add_document(FORTNIGHT)
    flags()
    publish([SHORTER])
    versions.republish(first, trainer.user)
    assert flags() == [("loan", "contradicted")]
    publish([SHORTER])
    assert flags() == []
    assert list(KeyChange.objects.values_list("edition__number", "status")) == [(2, "corrected")]
    assert verdicts(learner, trainer, "14 days") == ["correct"]


@pytest.mark.parametrize("third", [POLICY + "\nWe open at nine.\n", POLICY.replace("A book may", "Any book can")])
def test_an_answer_that_a_later_edition_brings_back_is_not_flagged(publish, add_document, trainer, learner, third):
    publish([LOAN])
    add_document(FORTNIGHT)
    flags()
    publish([SHORTER])
    add_document(third)
    flags()
    document = publish([LOAN]).editions.get().document
    assert flags() == []
    assert verdicts(learner, trainer, "21 days") == ["correct"]
    withdrawing.withdraw(document, 3, trainer.user, withdrawing.preview(document, 3, trainer.user).page_digest)
    assert flags() == [("loan", "contradicted")]


def test_typing_the_new_answer_is_enough(publish, add_document, trainer, learner):
    draft = drafts.open_for(publish([LOAN]).assessment, trainer.user)
    add_document(FORTNIGHT)
    flags()
    edit(draft, trainer.user, nodes=[TYPED | {"fields": {"value": LOAN["fields"]["value"] | {"expect": 12}}}])
    assert "1 thing to mend" in words_of(trainer.get(tab_of(draft)))
    edit(draft, trainer.user, nodes=[TYPED])
    assert "Publish version 2" in words_of(trainer.get(tab_of(draft)))
    press_publish(trainer, draft)
    assert draft.assessment.latest.graph.questions["loan"].source == ("A book may be kept for 14 days.",)
    assert (flags(), drafts.has_changes(draft)) == ([], False)
    assert verdicts(learner, trainer, "14 days") == ["correct"]


def test_a_source_that_was_only_reworded_follows_too(publish, add_document, trainer):
    draft = drafts.open_for(publish([LOAN]).assessment, trainer.user)
    add_document(POLICY.replace("kept for 21", "borrowed for 21"))
    assert flags() == []
    press_publish(trainer, draft)
    assert draft.assessment.latest.graph.questions["loan"].source == ("A book may be borrowed for 21 days.",)


@pytest.mark.parametrize(
    ("node", "edition", "blocks"),
    [
        (LOAN, FORTNIGHT, True),
        (BOOKS, POLICY.replace("12 books", "10 books"), True),
        (LOAN, POLICY.replace("## Fines", "From June a book may be kept for only 7 days.\n\n## Fines"), False),
    ],
    ids=range(3),
)
def test_still_right_warns_when_it_would_stop_publishing(publish, add_document, trainer, node, edition, blocks):
    draft = drafts.open_for(publish([node]).assessment, trainer.user)
    add_document(edition)
    flags()
    change = KeyChange.objects.get()
    assert (WARNING in words_of(trainer.get(f"/admin/plumbline_assessments/keychange/{change.pk}/change/"))) == blocks
    stale_keys.dismiss(change.pk, trainer.user)
    assert ("to mend before publishing" in words_of(trainer.get(tab_of(draft)))) == blocks
