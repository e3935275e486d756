import lxml.html
import pytest

from assessments.models import Attempt
from assessments.studio import checking, drafts, samples, writing
from assessments.studio.models import Draft
from tests.coaching.pages import submit, words_of
from tests.course import BOOKS, LOAN, assessment, strict

ALLOWED = strict("allowed", "Is food allowed in the reading room?", {"type": "boolean", "expect": False})
OPTIONS = ["crumbs", "noise, or not", "insects"]
HARMS = strict("harms", "What harms books?", {"type": "choice", "options": OPTIONS, "expect": ["crumbs", "insects"]})


@pytest.fixture
def tab_for(add_document):
    def make(nodes, **settings):
        draft = Draft.objects.create(title="Library", source=writing.dump(assessment(nodes, **settings)))
        return f"/admin/plumbline_assessments/draft/{draft.pk}/try/"

    add_document()
    return make


def verdicts_on(page):
    return [each.text for each in lxml.html.fromstring(page.text).xpath("//*[@class='pl-verdict']//strong")]


def test_trying_out_stores_no_attempt_and_samples_are_rerun_by_every_way_of_publishing(publish, trainer):
    draft = drafts.open_for(publish([LOAN, BOOKS]).assessment, trainer.user)
    tab = f"/admin/plumbline_assessments/draft/{draft.pk}/try/"
    for form in ({"start": "", "only": "loan"}, {"text": "20 or 21 days"}, {"text": "three weeks"}):
        shown = submit(trainer, tab, **form)
    assert verdicts_on(shown) == ["Asked again", "Right"]
    assert "{&quot;value&quot;: 21}" in shown.text
    assert "with 1 of 1 points" in shown.text
    assert not Attempt.objects.exists()
    samples.save(draft, "loan", ["22 days"], "incorrect")
    assert [each["holds"] for each in checking.check(draft, with_samples=True)["samples"]] == [True]
    lax = LOAN | {"fields": {"value": LOAN["fields"]["value"] | {"tolerance": 1}}}
    warnings = trainer.post("/api/v1/assessments/", assessment([lax])).json()["warnings"]
    assert warnings == ["node “loan”: the sample “22 days” should be incorrect, and is correct."]


@pytest.mark.parametrize(
    "faulty", [{"id": "books", "type": "strict", "ask": BOOKS["ask"]}, BOOKS | {"source": "not in the document"}]
)
def test_a_sound_question_is_tried_while_another_has_a_fault(tab_for, trainer, faulty):
    tab = tab_for([{"id": "set", "type": "pool", "draw": 1, "points": 3, "nodes": [LOAN]}, faulty])
    for only in ("", "books"):
        refused = submit(trainer, tab, start="", only=only)
        assert [each["title"] for each in refused.context["faults"]] == ["2. How many books can a member hold?"]
    submit(trainer, tab, start="", only="loan")
    assert "with 3 of 3 points" in words_of(submit(trainer, tab, text="21 days"))


def test_a_question_that_has_gone_is_refused_in_words(tab_for, trainer):
    assert "no longer in the draft" in submit(trainer, tab_for([LOAN]), start="", only="gone").text


def test_options_and_yes_or_no_are_tapped_whole(tab_for, trainer):
    tab = tab_for([ALLOWED, HARMS])
    assert list(submit(trainer, tab, start="").context["offer"].words) == ["Yes", "No"]
    assert list(submit(trainer, tab, pick=1).context["offer"].words) == OPTIONS
    assert "Choose or type an answer first" in submit(trainer, tab, text=" ").text
    assert verdicts_on(submit(trainer, tab, pick=[0, 2], text="")) == ["Right", "Right"]
