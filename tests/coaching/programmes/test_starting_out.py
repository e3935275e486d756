"""From a published assessment to people who have it."""

from assessments.attempts import access
from assessments.models import Assessment, Cohort
from coaching.core.models import Post, Team
from coaching.programmes.models import Programme
from tests.coaching.pages import INVITE, submit, words_of
from tests.course import form_in

NEW = "/admin/plumbline_coaching/programme/add/"


def invite(trainer, query, rows, **typed):
    preview = submit(trainer, INVITE, **form_in(trainer.get(INVITE + query)) | {"rows": rows} | typed)
    return submit(trainer, INVITE, **form_in(preview), confirm="") if "held" in form_in(preview) else preview


def test_a_programme_starts_from_an_assessment_and_is_saved_only_once(campaign):
    filled = form_in(campaign.trainer.get(f"{NEW}?assessment=library"))
    submit(campaign.trainer, NEW, **filled)
    assert "There is a programme “Library” already" in words_of(submit(campaign.trainer, NEW, **filled))
    assert [str(each) for each in Programme.objects.get(title="Library").steps.all()] == ["Pass “Library”"]


def test_a_title_is_free_though_an_earlier_one_left_its_slug(campaign):
    campaign.define("library", title="Renamed")
    submit(campaign.trainer, NEW, **form_in(campaign.trainer.get(f"{NEW}?assessment=library")))
    assert dict(Programme.objects.exclude(slug="desk").values_list("slug", "title")) == {
        "library": "Renamed",
        "library-2": "Library",
    }


def test_another_teams_training_is_neither_offered_nor_taken(campaign, client_for):
    outsider = client_for("outsider", "trainer")
    Post.objects.create(user=outsider.user, team=Team.objects.create(name="South"))
    assert "Library" not in outsider.get(f"{NEW}?assessment=library").text
    for chosen in ("programme:desk", "assessment:library"):
        assert "no longer there" in words_of(invite(outsider, "", "ada@example.org", to=chosen, due_on="2027-02-01"))


def test_people_are_ticked_and_get_thirty_days_unless_told_otherwise(campaign):
    ada, bo = campaign.person("ada"), campaign.person("bo")
    untouched = form_in(campaign.trainer.get(campaign.page()))
    submit(campaign.trainer, campaign.page(), **untouched, ticked=ada.user.pk)
    submit(campaign.trainer, campaign.page(), **untouched | {"due_days": 10}, ticked=bo.user.pk)
    assert campaign.due() == {"ada": "2027-02-03", "bo": "2027-01-14"}


def test_inviting_to_a_programme_leaves_the_date_of_those_who_have_it(campaign):
    campaign.person("ada")
    campaign.assign(due_on="2027-03-31")
    said = words_of(invite(campaign.trainer, "?programme=desk", "ada@example.org, Bo <bo@example.org>"))
    assert ("1 invited, 1 known already" in said, "They have “Desk” to do" in said) == (True, True)
    assert campaign.due() == {"ada": "2027-03-31", "bo@example.org": "2027-02-03"}


def test_a_date_in_the_past_invites_nobody_and_keeps_the_list(campaign):
    refused = invite(campaign.trainer, "?programme=desk", "bo@example.org", due_on="2026-01-01")
    assert ("is in the past" in words_of(refused), form_in(refused)["to"]) == (True, ["programme:desk"])
    assert (form_in(refused)["rows"], campaign.due()) == (["bo@example.org"], {})


def test_inviting_to_a_closed_assessment_opens_it_to_those_people_alone(campaign, django_user_model):
    library, other = Assessment.objects.get(), campaign.person("other", groups=["Invited to Library"])
    access.assign(library, Cohort.objects.all(), is_closed=True)
    for rows in ("ada@example.org", "bo@example.org"):
        invite(campaign.trainer, "?assessment=library", rows)
    invited = django_user_model.objects.filter(username__endswith="@example.org")
    assert [access.open_to(each).exists() for each in (*invited, other.user)] == [True, True, False]
    assert access.audience_of(Assessment.objects.get()) == ("groups", ["Invited to Library (2)"])


def test_inviting_to_an_assessment_for_everyone_leaves_it_so(campaign):
    invite(campaign.trainer, "?assessment=library", "ada@example.org")
    assert access.audience_of(Assessment.objects.get()) == ("everyone", [])


def test_the_preview_warns_of_a_name_that_has_lost_a_letter_and_of_none(campaign):
    said = words_of(
        submit(campaign.trainer, INVITE, rows="Name,Email\nJos\ufffd Ruiz,jose@example.org\n,bo@example.org")
    )
    assert ("Row 2: the name “Jos\ufffd Ruiz” has lost a letter" in said, "1 has no name" in said) == (True, True)
