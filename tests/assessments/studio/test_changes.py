from copy import deepcopy
from datetime import timedelta

import pytest
from django.db.models import F
from hypothesis import given
from hypothesis import strategies as st

from assessments.studio import changes, drafts, writing
from assessments.studio.models import Draft
from tests.coaching.pages import submit, words_of
from tests.course import BOOKS, LOAN, WAIVER, assessment

BEFORE = assessment([LOAN, BOOKS, WAIVER])
SHORTER = LOAN | {"fields": {"value": LOAN["fields"]["value"] | {"expect": 14}}}
OF_LOAN = "Changed “How long may a book be kept?”"


def told(old, new):
    found = changes.between(writing.as_text(old), writing.as_text(new))
    return [line for change in found for line in (change.text, *change.details)]


@pytest.mark.parametrize(
    ("after", "wanted"),
    [
        ({}, []),
        ({"pass_mark": "50%"}, []),
        ({"nodes": [SHORTER, BOOKS, WAIVER]}, [OF_LOAN, "Right answer changed from “21 days” to “14 days”"]),
        ({"nodes": [LOAN, WAIVER]}, ["Removed “How many books can a member hold?”"]),
        ({"nodes": [WAIVER, LOAN, BOOKS]}, ["Moved “Who can waive a fine?” up"]),
        ({"nodes": [BOOKS, WAIVER, LOAN]}, ["Moved “How long may a book be kept?” down"]),
        ({"nodes": [LOAN | {"id": "renamed"}, BOOKS, WAIVER]}, []),
        ({"nodes": [LOAN, BOOKS, WAIVER, {"id": "bye", "type": "info", "say": "Bye"}]}, ["Added “Bye”"]),
        (
            {"nodes": [LOAN | {"ask": "For how long?"}, BOOKS, WAIVER]},
            ["Changed “For how long?”", "Reworded from “How long may a book be kept?”"],
        ),
        (
            {"nodes": [LOAN, BOOKS, {"id": "set", "type": "pool", "draw": 1, "nodes": [WAIVER]}]},
            ["Added a random set", "Moved “Who can waive a fine?” into a random set"],
        ),
        ({"pass_mark": 0.75}, ["“Pass mark” changed from 50% to 75%"]),
        ({"language": "de"}, ["“Language” set to German"]),
        ({"translations": {"fr": {"Library": "Bibliothèque"}}}, ["Added the translation into French"]),
        ({"thresholds": {"accept": 0.77}}, ["How strictly answers are marked was changed"]),
        ({"outcome_risk": 0.01}, ["An advanced setting was changed"]),
    ],
)
def test_a_change_is_told_in_the_trainers_words(after, wanted):
    assert told(BEFORE, BEFORE | after) == wanted


KEYS = "id type ask say fields nodes expect unit label options next points language pass_mark feedback translations"
WORDS = st.sampled_from([*KEYS.split(), "must_pass", "strict", "pool", "number", "choice", "1", "NaN"])
ANYTHING = st.recursive(
    WORDS | st.none(), lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4)
)


@given(st.dictionaries(WORDS, ANYTHING), st.dictionaries(WORDS, ANYTHING), st.dictionaries(WORDS, ANYTHING))
def test_whatever_a_draft_holds_can_be_compared(settings, node, field):
    broken = BEFORE | {"nodes": [LOAN | {"fields": {"value": LOAN["fields"]["value"] | field}} | node]} | settings
    assert all(told(BEFORE, broken) + told(broken, BEFORE))
    assert told(broken, deepcopy(broken)) == []


def test_history_groups_small_saves_names_who_made_them_and_puts_a_deletion_back(publish, trainer, client_for):
    draft = drafts.open_for(publish([LOAN, BOOKS]).assessment, trainer.user)

    def save(user, nodes):
        draft.refresh_from_db()
        draft.assessment.versions.update(created_at=F("created_at") - timedelta(minutes=3))
        draft.history.update(saved_at=F("saved_at") - timedelta(minutes=3))
        base = drafts.data_in(draft.source)
        drafts.save(draft, user, base, base | {"nodes": nodes})

    for expect in (1, 14):
        save(trainer.user, [LOAN | {"fields": {"value": LOAN["fields"]["value"] | {"expect": expect}}}, BOOKS])
    save(trainer.user, [SHORTER, BOOKS, WAIVER])
    save(client_for("colleague", "trainer").user, [SHORTER, BOOKS])
    page = trainer.get(path := f"/admin/plumbline_assessments/draft/{draft.pk}/history/")
    sittings = [entry["sitting"] for entry in page.context["sheet"] if "sitting" in entry]
    shown = [(str(each.after.saved_by), [change.text for change in each.changes()]) for each in sittings]
    assert shown == [
        ("colleague", ["Removed “Who can waive a fine?”"]),
        ("trainer", [OF_LOAN, "Added “Who can waive a fine?”"]),
    ]
    assert "Right answer changed from “21 days” to “14 days”" in words_of(page)
    assert "Published as version 1" in words_of(page)
    submit(trainer, path, restore=sittings[0].before.pk, revision=Draft.objects.get().revision)
    assert WAIVER["ask"] in Draft.objects.get().source
