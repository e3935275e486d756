"""What may hold up a correction, and what the trainer is told then."""

import pytest

from assessments.models import KeyChange, Version
from assessments.publishing import stale_keys
from assessments.studio import drafts
from tests.assessments.studio.test_releasing import SHORTER, edit, flags, press_publish, tab_of
from tests.coaching.pages import words_of
from tests.course import BOOKS, LOAN, POLICY

LIMIT = "A member can hold at most 12 books at a time."
DAYS, COUNT = LOAN["fields"]["value"], BOOKS["fields"]["value"]
BOTH = {"id": "both", "type": "strict", "ask": "Give the limits.", "fields": {"answer": DAYS, "answer-2": COUNT}}


@pytest.fixture
def draft(publish, trainer):
    return drafts.open_for(publish([LOAN, BOOKS]).assessment, trainer.user)


def test_only_a_new_part_needs_a_name(publish, trainer):
    draft = drafts.open_for(publish([BOTH]).assessment, trainer.user)
    edit(draft, trainer.user, title="Limits")
    assert "Publish version 2" in words_of(trainer.get(tab_of(draft)))
    edit(draft, trainer.user, nodes=[BOTH | {"fields": BOTH["fields"] | {"part-3": COUNT}}])
    shown = words_of(trainer.get(tab_of(draft)))
    assert "1 thing to mend" in shown
    assert "Say what this is called" in shown


def test_a_still_right_answer_that_is_refused_comes_with_the_way_round(draft, trainer, add_document):
    add_document(POLICY.replace(LIMIT, "").replace("21 days", "14 days"))
    assert ("books", "lost") in flags()
    change = KeyChange.objects.get(node="books")
    stale_keys.dismiss(change.pk, trainer.user)
    edit(draft, trainer.user, nodes=[SHORTER, BOOKS])
    assert "undo that under “Answers to recheck”" in words_of(trainer.get(tab_of(draft)))
    stale_keys.undo_dismissal(change.pk, trainer.user)
    assert "version 2." in words_of(press_publish(trainer, draft))


def test_a_fault_that_stops_a_flagged_question_is_listed(draft, trainer, add_document):
    add_document(POLICY.replace("21 days", "14 days"))
    assert flags() == [("loan", "contradicted")]
    unreadable = LOAN | {"fields": {"value": DAYS | {"conversions": {"shift": "a while"}}}}
    edit(draft, trainer.user, nodes=[unreadable, BOOKS])
    assert "to mend before publishing" in words_of(press_publish(trainer, draft))
    assert Version.objects.count() == 1


def test_an_answer_is_not_carried_past_an_edition_that_it_has_not_been_compared_with(draft, trainer, add_document):
    add_document(POLICY.replace(LIMIT, ""))
    assert flags() == [("books", "lost")]
    add_document(POLICY.replace("12 books", "10 books"))
    press_publish(trainer, draft)
    assert flags() == [("books", "contradicted")]
    assert "Published" in words_of(press_publish(trainer, draft))
