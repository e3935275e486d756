import pytest

from assessments.models import Version
from coaching.core.errors import Invalid
from tests.course import BOOKS, FOOD, LOAN, POLICY, WAIVER, assessment, refusal, result, sit, strict


def test_each_key_is_found_and_cited(publish):
    version = publish([LOAN, BOOKS, WAIVER, FOOD])
    cited = {node: passages[0]["text"] for node, passages in version.citations.items()}
    assert cited["loan"] == "A book may be kept for 21 days."
    assert "12 books" in cited["books"]
    assert "head librarian" in cited["waiver"]
    assert "crumbs" in cited["food"]
    assert version.warnings == []


@pytest.mark.parametrize(
    ("node", "told"),
    [
        (LOAN | {"source": "kept for 1 days"}, "node “loan”: the `source` “kept for 1 days” is not in the documents"),
        (strict("n", "How many?", {"type": "integer", "expect": 13}), "do not state “13”"),
        (strict("n", "How long?", {"type": "number", "unit": "hour", "expect": 21}), "do not state “21 hours”"),
        (strict("t", "Who?", {"type": "term", "expect": ["porter", "caretaker"]}), "do not state"),
        (strict("l", "What?", {"type": "list", "expect": ["food", "drink"]}), "do not state “drink”"),
        (strict("d", "When?", {"type": "date", "expect": "2026-01-01"}), "do not state"),
        (
            strict("c", "How long?", {"type": "number", "unit": "day", "expect": 21, "conversions": {"week": "short"}}),
            "conversion",
        ),
    ],
)
def test_a_key_that_the_documents_do_not_state_is_refused(publish, node, told):
    with pytest.raises(Invalid) as refused:
        publish([node])
    assert told in refused.value.detail
    assert not Version.objects.exists()


def test_a_derived_key_needs_only_its_source(publish):
    node = strict(
        "two", "What do two late days cost?", {"type": "number", "expect": 80}, derived=True, source="40 cents a day"
    )
    assert "40 cents" in publish([node]).citations["two"][0]["text"]


@pytest.mark.parametrize(
    ("node", "told"),
    [
        (LOAN | {"ask": "Is it 21 days that a book may be kept?"}, "gives away"),
        (
            strict("b", "Is food allowed in the reading room?", {"type": "boolean", "expect": True}),
            "seem not to support",
        ),
        (
            strict("e", "Why no food?", {"type": "explanation", "expect": ["The smell disturbs readers"]}),
            "seem not to support",
        ),
        (BOOKS | {"source": "kept for 21 days"}, "not in its `source`"),
    ],
)
def test_a_doubtful_key_draws_a_warning(publish, node, told):
    [warning] = publish([node]).warnings
    assert told in warning


def test_an_attempt_keeps_its_version_and_edition(publish, add_document, learner, trainer):
    publish([LOAN])
    sit(learner)
    add_document(POLICY.replace("21 days", "14 days"))
    newer = strict("loan", "How long?", {"type": "number", "unit": "day", "expect": 14})
    assert trainer.post("/api/v1/assessments/", assessment([newer])).json()["version"] == 2
    [node] = result(learner, sit(learner, "21"))["nodes"]
    assert (node["verdict"], node["grounding"]["citation"]["edition"]) == ("correct", 1)
    assert result(learner, sit(learner, "21"))["nodes"][0]["verdict"] == "incorrect"


@pytest.mark.parametrize(
    "body", [[], assessment(documents=[]), assessment(documents=["absent"]), assessment([BOOKS | {"source": "absent"}])]
)
def test_the_api_refuses_with_a_problem_document(publish, trainer, body):
    assert refusal(trainer.post("/api/v1/assessments/", body)) == (400, "invalid_assessment")


def test_the_admin_keeps_the_trainers_text_when_it_refuses(publish, trainer):
    page = trainer.post(
        "/admin/plumbline_assessments/assessment/add/", {"source": "title: <b>Mine</b>"}, format="multipart"
    )
    assert "title: &lt;b&gt;Mine&lt;/b&gt;" in page.text
    assert "`nodes` is missing" in page.text


RETURNS = (
    "Unused goods may be returned within 14 days. Staff have 28 days of annual leave. The manager approves refunds."
)


def days(expect, ask="Within how many days may goods be returned?", **keys):
    return strict("days", ask, {"type": "number", "unit": "day", "expect": expect}, **keys)


@pytest.mark.parametrize("ask", [days(0)["ask"], "How long do customers have to bring something back?"])
def test_a_key_that_is_stated_only_about_something_else_is_refused(publish, add_document, ask):
    add_document(RETURNS)
    with pytest.raises(Invalid, match="The documents answer 14 days"):
        publish([days(28, ask)])
    assert publish([days(14, ask)]).warnings == []
    assert "seems not to give it as the answer" in "".join(
        publish([days(28, ask, source="28 days of annual leave")]).warnings
    )


def test_a_term_from_another_rule_is_warned_of(publish, add_document):
    add_document("Refunds are approved by the floor manager.\n\nThe store manager locks the safe at night.")
    version = publish([strict("who", "Who approves refunds?", {"type": "term", "expect": "store manager"})])
    assert "approved by the floor manager" in version.warnings[-1]


def test_a_key_that_its_own_sentence_gives_for_something_else_is_noticed(publish, add_document):
    add_document("The workshop opens at 08:00 and closes at 17:30.\n\nNever finish wheel nuts with the air gun.")
    with pytest.raises(Invalid, match="The documents answer 08:00"):
        publish([strict("opens", "When does the workshop open?", {"type": "time", "expect": "17:30"})])
    gun = {"type": "term", "expect": "air gun"}
    assert "seems not to give it" in publish([strict("gun", "How should wheel nuts be finished?", gun)]).warnings[-1]
    assert publish([strict("gun", "What must you never finish wheel nuts with?", gun)]).warnings == []


def test_a_line_of_must_not_that_is_the_rule_itself_is_warned_of(publish):
    assert publish([FOOD | {"must_not": "Food is allowed in the reading room"}]).warnings == []
    [warning] = publish([FOOD], must_not="Food is not allowed in the reading room").warnings
    assert "Write the wrong act" in warning


def test_a_short_key_point_is_tied_to_the_sentence_that_has_its_words(publish, add_document):
    add_document("If a lift is faulty, stop using it and report it to the workshop foreman.\n\nNever use an air line.")
    node = strict("lift", "What do you do if a lift is faulty?", {"type": "explanation", "expect": ["Stop using it"]})
    assert "lift is faulty" in publish([node]).citations["lift"][0]["text"]
