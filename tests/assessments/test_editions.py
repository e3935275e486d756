import pytest

from assessments import tasks
from assessments.models import KeyChange
from coaching.core.errors import Invalid
from tests.course import BOOKS, FOOD, LOAN, POLICY, WAIVER, assessment, sit, strict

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
    assert all(words in page for words in ("21 days", "14 days", "knew", "a reviewer marks every answer"))


KIT = "\n## Kit\n\nIn the yard you must wear a vest, boots and gloves.\n\nSign out these:\n\n- the keys\n- the radio\n"
BINS = "\n## Bins\n\nThe red bin is for glass. The blue bin is for paper.\n"
BINS += "\nUse red mops in washrooms and green mops in kitchens.\n"
PAIRS = ["red bin → glass", "red bin → paper", "blue bin → glass", "blue bin → paper"]
WORN = strict("q", "What must you wear in the yard?", {"type": "list", "expect": ["vest", "boots", "gloves"]})
SIGNED = strict("q", "What do you sign out?", {"type": "list", "expect": ["keys", "radio"]})
SORTED = strict("q", "Match the bins.", {"type": "choice", "options": PAIRS, "expect": [PAIRS[0], PAIRS[3]]})
GLASS = strict("q", "What is the red bin for?", {"type": "term", "expect": "glass"})
MOPS = strict("q", "Which colour of mop is for washrooms?", {"type": "term", "expect": "red"})
ASKED = strict("q", "What costs 40 cents a day?", {"type": "term", "expect": "late book"})
SPANISH = strict("q", "¿Cuántos libros puede tener un socio?", {"type": "integer", "expect": 12})


@pytest.mark.parametrize(
    ("node", "language", "old", "new", "proposed"),
    [
        (WAIVER, "en", "head librarian", "branch manager", "branch manager"),
        (WORN, "en", "boots and gloves", "boots, gloves and a helmet", "vest; boots; gloves; helmet"),
        (SIGNED, "en", "- the radio\n", "- the radio\n- the torch\n", "keys; radio; torch"),
        (SORTED, "en", "is for paper", "is for cans", None),
        (GLASS, "en", "glass. The blue bin is for paper", "paper. The blue bin is for glass", "paper"),
        (MOPS, "en", "red mops in washrooms and green", "green mops in washrooms and red", None),
        (ASKED, "en", "40 cents", "55 cents", "What costs 55 cents a day?"),
        (SPANISH, "es", "12 books", "15 books", "15"),
    ],
    ids=range(8),
)
def test_each_kind_of_change_is_flagged_with_what_it_suggests(
    publish, add_document, node, language, old, new, proposed
):
    add_document(POLICY + KIT + BINS)
    publish([node], language=language)
    add_document((POLICY + KIT + BINS).replace(old, new))
    tasks.check_editions()
    assert [change.proposed and change.proposed["words"] for change in KeyChange.objects.all()] == [proposed]


@pytest.mark.parametrize(
    ("new", "is_flagged"),
    [
        ("Never use absorbent granules on an oil spill. Use spill mats and put out a warning sign.", True),
        ("Cover an oil spill with absorbent granules. Then put out a warning sign.", False),
    ],
)
def test_every_point_of_an_explanation_must_still_hold(publish, add_document, new, is_flagged):
    add_document("Cover an oil spill with absorbent granules and put out a warning sign.")
    key = {"type": "explanation", "expect": ["Cover it with absorbent granules", "Put out a warning sign"]}
    publish([strict("spill", "How do you deal with an oil spill?", key)])
    add_document(new)
    tasks.check_editions()
    assert KeyChange.objects.exists() == is_flagged


def test_a_stale_key_is_outstanding_until_it_is_corrected_or_dismissed(publish, add_document, trainer):
    def outstanding():
        tasks.check_editions()
        return [each["outstanding"] for each in trainer.get("/api/v1/documents/policy/changes/").json()["results"]]

    first = POLICY + "\nFor example, someone who holds 12 books pays 4.80 for a late day.\n"
    add_document(first)
    publish([BOOKS])
    add_document(second := first.replace("at most 12", "at most 10"))
    with pytest.raises(Invalid, match="The documents answer 10"):
        publish([BOOKS])
    # Before the editions have been compared.
    publish([insisted := BOOKS | {"source": "someone who holds 12 books"}])
    assert outstanding() == [True]
    add_document(second + "\nWe open at nine.\n")
    assert outstanding() == [True]
    publish([BOOKS | {"fields": {"value": {"type": "integer", "expect": 10}}}])
    assert outstanding() == [False]
    assert "Correct it" in trainer.post("/api/v1/assessments/", assessment([insisted])).json()["warnings"][-1]
    trainer.post(f"/admin/plumbline_assessments/keychange/{KeyChange.objects.first().pk}/change/")
    publish([insisted])
    assert outstanding() == [False]
