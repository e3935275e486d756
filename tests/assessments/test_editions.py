import pytest

from assessments import tasks
from assessments.models import KeyChange
from tests.course import BOOKS, FOOD, LOAN, POLICY, WAIVER, sit, strict

ALLOWED = strict("allowed", "Is food allowed in the reading room?", {"type": "boolean", "expect": False})
FOOD_RULE = "Food is not allowed in the reading room, because crumbs attract insects that damage the books."


@pytest.fixture
def changes_after(add_document, trainer):
    def change(old, new):
        add_document(POLICY.replace(old, new))
        assert trainer.get("/api/v1/documents/policy/changes/").json()["checking"] is True
        for _ in range(2):
            tasks.check_editions()
        found = trainer.get("/api/v1/documents/policy/changes/").json()
        assert found["checking"] is False
        return found["results"]

    return change


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("21 days", "14 days", {"loan": "contradicted"}),
        ("A book may be kept for 21 days.", "Members can keep each book for three weeks.", {}),
        ("A book may be kept for 21 days.", "Lost cards are replaced within 21 days.", {"loan": "lost"}),
        ("A member can hold at most 12 books at a time.", "", {"books": "lost"}),
        ("Only the head librarian can", "The head librarian can no longer", {"waiver": "contradicted"}),
        ("Only the head librarian can", "Only the director can", {"waiver": "contradicted"}),
        ("40 cents", "50 cents", {}),
        (FOOD_RULE, "Food is allowed in the reading room.", {"allowed": "contradicted", "food": "contradicted"}),
        (FOOD_RULE, "You must not bring food into the reading room, since crumbs attract insects.", {}),
        ("## Fines", "From June a book may be kept for only 7 days.\n\n## Fines", {"loan": "contradicted"}),
        ("## Fines", "A film may be borrowed for 7 days.\n\n## Fines", {}),
    ],
    ids=range(11),
)
def test_a_new_edition_names_just_the_keys_that_it_changes(publish, changes_after, old, new, changed):
    publish([LOAN, BOOKS, WAIVER, FOOD, ALLOWED])
    assert {change["node"]: change["kind"] for change in changes_after(old, new)} == changed


def test_the_trainer_sees_both_passages_and_who_passed_on_the_old_fact(publish, changes_after, client_for, trainer):
    for name, answers in {"knew": ("21", "12"), "passed-without": ("5", "12")}.items():
        publish()
        sit(client_for(name, "learner"), *answers)
    [change] = changes_after("21 days", "14 days")
    assert ("21 days" in change["old"]["text"], "14 days" in change["new"]["text"]) == (True, True)
    assert [attempt["learner"] for attempt in change["passed_on_old_fact"]] == ["knew"]
    assert "is contradicted" in trainer.get("/api/v1/documents/policy/").json()["warnings"][0]
    stored = KeyChange.objects.get()
    assert LOAN["ask"] in trainer.get(f"/admin/plumbline_assessments/keychange/?edition={stored.edition_id}").text
    page = trainer.get(f"/admin/plumbline_assessments/keychange/{stored.pk}/change/").text
    assert all(words in page for words in ("21 days", "14 days", "knew", "still marked against the old edition"))
