"""One person's page."""

import lxml.html

from assessments.models import Assessment, Case
from coaching.core.models import Post, Team
from tests.coaching.pages import submit, words_of
from tests.coaching.programmes.campaign import certificate, complete
from tests.course import LOAN, sit


def page_about(person):
    return f"/admin/plumbline_coaching/standing/{person.user.pk}/change/"


def timeline(client, person):
    entries = lxml.html.fromstring(client.get(page_about(person)).text).xpath("//*[@id='timeline']//li/div/p[1]/*[1]")
    return [each.text_content() for each in reversed(entries)]


def test_it_tells_the_whole_story_in_order(campaign, reviewer, post, client_for):
    ada, trainer = campaign.person("ada"), campaign.trainer
    campaign.assign()
    post()
    complete(ada, "1 day", "1")
    sit(ada, "1 day", "1")
    assert "Give another try" in campaign.page_about(ada)
    submit(trainer, page_about(ada), assessment=Assessment.objects.get().pk, attempts=1, minutes=0)
    submit(trainer, page_about(ada), programme="desk", extend="", until="2027-02-10", reason="Was ill")
    submit(trainer, page_about(ada), programme="desk", exempt="", reason="On leave")
    submit(trainer, page_about(ada), programme="desk", end="")
    attempt = sit(ada, "20 days", "12")
    ada.post(f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": "loan", "comment": "A slip."})
    case = f"/api/v1/reviews/{Case.objects.get(kind='appeal').pk}"
    reviewer.post(f"{case}/claim/")
    assert reviewer.post(f"{case}/resolve/", {"verdict": "correct"}).status_code < 300
    submit(trainer, page_about(ada), revoke=certificate(ada)["code"], why="Helped")
    told = timeline(trainer, ada)
    assert told[:11] == [
        "Assigned “Desk”",
        "E-mailed",
        "Read “Library rules”",
        *["Did not pass “Library”"] * 2,
        "Given 1 more attempt for “Library”",
        "Given until 10 Feb 2027 for “Desk”",
        "Exempted from “Desk”",
        "An exemption from “Desk” was ended",
        "Did not pass “Library”",
        "Appealed a mark",
    ]
    ruled = {"An answer was ruled right", "Their result for “Library” became “passed”", "Certificate issued for “Desk”"}
    assert (ruled <= set(told[11:-1]), told[-1]) == (True, "Certificate revoked for “Desk”")
    assert f"by reviewer “{LOAN['ask']}”" in campaign.page_about(ada)

    auditor = client_for("auditor")
    assert timeline(auditor, ada) == told
    assert lxml.html.fromstring(auditor.get(page_about(ada)).text).xpath("//main//form | //main//nav") == []
    granted = {"assessment": Assessment.objects.get().pk, "attempts": 1, "minutes": 0}
    for sent in (granted, {"programme": "desk", "remind": ""}):
        assert submit(auditor, page_about(ada), **sent).status_code == 403


def test_another_team_sees_none_of_it(campaign, client_for, post):
    ada, outsider = campaign.person("ada"), client_for("outsider", "trainer")
    campaign.assign()
    post()
    complete(ada)
    Post.objects.create(user=outsider.user, team=(south := Team.objects.create(name="South")))
    south.invited.add(ada.user)
    assert "Nothing has happened yet" in words_of(outsider.get(page_about(ada)))


def test_one_person_is_reminded_from_their_page(campaign, post, clock):
    ada = campaign.person("ada")
    campaign.assign()
    post()
    remind = {"programme": "desk", "remind": ""}
    said = words_of(submit(campaign.trainer, page_about(ada), **remind))
    assert ("No reminder was sent. They have been e-mailed about their training today." in said, post()) == (True, [])
    clock("2027-01-05T12:00")
    assert "A reminder is on its way to ada" in words_of(submit(campaign.trainer, page_about(ada), **remind))
    assert len(post()) == 1
