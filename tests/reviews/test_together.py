"""Ruling on a question's answers, or on one learner's, on one page."""

import lxml.html
import pytest

from assessments.models import Attempt, ResultChange
from reviews.models import Case, Ruling
from tests.course import BOOKS, LOAN, form_in, result, sit, strict

CASES = "/admin/plumbline_reviews/case/"
QUESTION = f"{CASES}question/library/loan/"
SAID = ["a good long while", "A good long while.", "a good <b>long</b> while", "good long while", "until Easter"]


def post(client, route, form):
    return client.post(route, form, format="multipart", follow=True)


def verdicts():
    return [case.ruled_verdict for case in Case.objects.exclude(status="withdrawn").order_by("attempt__created_at")]


@pytest.fixture(params=[True, False], ids=["learning", "not learning"])
def waiting(request, publish, client_for):
    publish([LOAN], learn=request.param)
    for place, text in enumerate(SAID):
        sit(client_for(f"learner{place}", "learner"), text, text, text)


def test_alike_answers_stand_together_with_their_counts(waiting, reviewer):
    page = reviewer.get(QUESTION)
    groups = lxml.html.fromstring(page.text).xpath("//*[@data-group]")
    assert [[badge.text for badge in group.find_class("pl-badge")] for group in groups] == [
        ["2 ×", "1 ×", "1 ×"],
        ["1 ×"],
    ]
    assert "&lt;b&gt;long" in page.text
    assert QUESTION in reviewer.get(CASES).text


def test_a_group_is_ruled_with_an_exception_and_all_of_it_can_be_undone(waiting, reviewer):
    exception = Case.objects.get(attempt__learner__username="learner3").pk
    form = form_in(reviewer.get(QUESTION)) | {"verdict:1": "incorrect", f"own:{exception}": "correct"}
    page = post(reviewer, QUESTION, form)
    assert verdicts() == ["incorrect", "incorrect", "incorrect", "correct", ""]
    assert "<strong>1</strong> left" in page.text
    [undo] = lxml.html.fromstring(page.text).xpath("//form[contains(@action, 'undo')]")
    post(reviewer, undo.action, {"case": undo.xpath(".//*[@name='case']/@value"), "back": QUESTION})
    assert verdicts() == [""] * 5
    assert set(Attempt.objects.values_list("status", flat=True)) == {"awaiting_review"}


def test_also_settle_takes_only_the_answers_that_it_counted(publish, client_for, reviewer):
    publish([LOAN], learn=False)
    for name in ("ada", "bo"):
        sit(client_for(name, "learner"), *["ages"] * 3)
    route = f"{CASES}{Case.objects.first().pk}/change/"
    page = reviewer.get(route)
    [counted] = lxml.html.fromstring(page.text).xpath("//*[@name='identical']/@value")
    sit(client_for("cy", "learner"), *["ages"] * 3)
    post(reviewer, route, form_in(page) | {"action": "resolve", "verdict": "incorrect", "identical": counted})
    assert verdicts() == ["incorrect", "incorrect", ""]


def test_the_queue_is_filtered_by_question(publish, learner, reviewer):
    publish([LOAN, BOOKS])
    sit(learner, *["lots"] * 6)
    page = lxml.html.fromstring(reviewer.get(f"{CASES}?assessment=library&node=books").text)
    assert page.xpath("//*[@data-question]/text()") == [BOOKS["ask"]]
    assert page.xpath("//select[@name='node']/option/text()") == ["All", BOOKS["ask"], LOAN["ask"]]


@pytest.fixture
def checked(publish, learner):
    """A pass that rests on two marks by a model, of which one is being checked."""
    why = {"type": "explanation", "expect": ["Crumbs attract insects that damage the books"]}
    publish([strict(name, "Why is food not allowed?", why) for name in "ab"], pass_mark=1, outcome_risk=0.001)
    attempt = sit(learner, *["Bugs come for the crumbs and then ruin the books"] * 2)
    assert Case.objects.get().reason_code == Case.CHECK
    return attempt


def test_a_learners_checks_are_ruled_at_once_and_only_the_last_result_is_told(checked, learner, reviewer):
    route = f"{CASES}paper/{checked['id']}/"
    post(reviewer, route, form_in(reviewer.get(route)) | {"verdict:a": "correct", "verdict:b": "incorrect"})
    told = result(learner, checked)
    assert (told["passed"], [node["checked"] for node in told["nodes"]]) == (False, [True, True])
    assert list(ResultChange.objects.exclude(passed=None).values_list("passed", flat=True)) == [False]


def test_a_stale_page_of_checks_rules_nothing(checked, reviewer, client_for):
    route, case = f"{CASES}paper/{checked['id']}/", Case.objects.get()
    form = form_in(reviewer.get(route)) | {"verdict:a": "incorrect", "verdict:b": "incorrect"}
    client_for("colleague", "reviewer").post(f"/api/v1/reviews/{case.pk}/resolve/", {"verdict": "correct"})
    assert "Nothing was ruled" in post(reviewer, route, form).text
    assert Ruling.objects.count() == 1
