import lxml.html

from assessments.attempts import access
from assessments.studio import drafts
from tests.assessments.insight.test_advice import main_path, tab
from tests.assessments.studio.test_releasing import edit, tab_of
from tests.coaching.pages import words_of
from tests.course import BOOKS, LOAN, WAIVER, sit, strict


def test_the_questions_of_a_random_set_are_marked_as_such(publish, trainer):
    version = publish([WAIVER, {"id": "limits", "type": "pool", "draw": 1, "nodes": [LOAN, BOOKS]}])
    draft = edit(drafts.open_for(version.assessment, trainer.user), trainer.user, title="Limits")
    for path in (tab(version, "change"), tab_of(draft)):
        assert words_of(trainer.get(path)).count("Random set: 1 of 2 asked") == 2


def test_a_time_reads_as_it_does_in_the_editor(publish, add_document, trainer):
    add_document("The library opens at 8:30 in the morning.")
    version = publish([strict("opens", "When does the library open?", {"type": "time", "expect": "08:30"})])
    shown = main_path(trainer.get(tab(version, "change")))
    assert ("8:30 am" in shown, "08:30" in shown) == (True, False)


def test_the_group_that_invitations_made_goes_by_what_it_is(publish, trainer):
    version = publish()
    groups = [access.cohort_named(name, trainer.user) for name in ("Invited to Library", "Nights")]
    access.assign(version.assessment, groups)
    assert "Open to Nights, people you invited" in words_of(trainer.get(tab(version, "change")))


def test_an_attempt_shows_options_with_their_question_and_points_without_padding(publish, trainer, learner):
    field = {"type": "choice", "options": ["head librarian", "porter"], "expect": "head librarian"}
    publish([strict("who", WAIVER["ask"], field, points=2.5)])
    page = trainer.get(f"/admin/plumbline_assessments/attempt/{sit(learner, 'head librarian')['id']}/change/")
    [answer] = lxml.html.fromstring(page.text).xpath("//details[@id='at-who']")
    assert answer.xpath(".//ol[@class='pl-options']/li/text()") == field["options"]
    assert answer.xpath(".//*[contains(@class, 'pl-coach')]//ol") == []
    assert ("2.5 of 2.5 points" in words_of(page), "2.50" in words_of(page)) == (True, False)
