from io import BytesIO

import lxml.html
import pytest
from PIL import Image

from coaching.accounts import staffing
from coaching.core.branding import brands
from coaching.core.branding.brands import Brand
from coaching.core.models import Organisation, Team
from tests.coaching.branding.identities import NAVY, PAGE, drawn, edit, saved, set_up
from tests.coaching.pages import submit, words_of
from tests.course import form_in


def test_a_trainer_in_no_team_sets_the_services_identity(trainer):
    assert not brands.is_set_for(trainer.user)
    edit(trainer, file=saved(drawn()), name=" North\ngate ", colour="1E3A8A", signatory="Maya", signatory_title="Head")
    found = brands.of_team(None)
    assert (found, brands.is_set_for(trainer.user)) == (
        Brand("North gate", found.logo, "#1e3a8a", "Maya", "Head"),
        True,
    )
    edit(trainer, colour="#fc0")
    assert (brands.of_team(None).logo_png()[1:4], brands.of_team(None).colour) == (b"PNG", "#ffcc00")
    edit(trainer, logo="")
    assert brands.of_team(None).logo == ""


def test_a_teams_trainer_sets_only_their_teams_and_its_blanks_are_the_services(trainer):
    service, other = set_up(), Team.objects.create(name="South")
    set_up(other, "Southgate")
    staffing.limit(trainer.user, team := Team.objects.create(name="North"))
    assert "South" not in edit(trainer, name="Branch", signatory="Bo").text
    assert (brands.of_team(team.pk), brands.of_team(None)) == (Brand("Branch", service.logo, "#1e3a8a", "Bo"), service)
    for page in (PAGE, f"{PAGE}preview/"):
        assert submit(trainer, f"{page}?team={other.pk}", name="Taken").status_code == 404


def test_an_operator_sets_any_teams_and_a_reviewer_none(admin_client, reviewer):
    team = Team.objects.create(name="North")
    admin_client.post(f"{PAGE}?team={team.pk}", {"name": "Branch", "page_digest": brands.state_of(team)})
    assert [submit(reviewer, PAGE + each, name="Mine").status_code for each in ("", "preview/", "sample.png")] == [
        403
    ] * 3
    assert list(Organisation.objects.values_list("team", "name")) == [(team.pk, "Branch")]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"colour": "#123}body{"}, "That is not a colour"),
        ({"name": ""}, "Give the organisation's name"),
        ({"signatory": ""}, "Say whose job title this is"),
        ({"name": "M\ufffdller"}, "can't be printed on a certificate"),
    ],
)
def test_a_fault_is_named_and_nothing_typed_or_chosen_is_lost(trainer, wrong, cause):
    sound = {"name": "Northgate", "colour": "navy", "signatory": "Maya", "signatory_title": "Head"}
    refused = edit(trainer, file=saved(drawn()), **sound | wrong)
    assert (cause in words_of(refused), Organisation.objects.count()) == (True, 0)
    submit(trainer, PAGE, **form_in(refused) | {name: sound[name] for name in wrong})
    assert (brands.of_team(None).signatory_title, bool(brands.of_team(None).logo)) == ("Head", True)


def test_a_file_that_is_no_picture_leaves_the_logo_as_it_was(trainer):
    before = set_up()
    refused = edit(trainer, file=b"Not a picture")
    assert ("can't be read as a picture" in words_of(refused), form_in(refused)["logo"]) == (True, [before.logo])
    assert brands.of_team(None) == before


def test_a_page_that_was_left_open_does_not_undo_someone_elses_change(trainer):
    opened = form_in(trainer.get(PAGE))
    set_up()
    refused = submit(trainer, PAGE, **opened | {"name": "Late"})
    assert ("Someone has changed this" in refused.text, brands.of_team(None).name) == (True, "Northgate")


def test_the_preview_shows_what_was_typed_and_saves_nothing(trainer):
    shown = submit(trainer, f"{PAGE}preview/", name="<b>Northgate", colour="#1e3a8a").json()["samples"]
    assert ("&lt;b&gt;Northgate" in shown, "<b>Northgate" in shown, Organisation.objects.count()) == (True, False, 0)
    [address] = lxml.html.fromstring(shown).xpath("//img[contains(@alt, 'marked as a sample')]/@src")
    picture = Image.open(BytesIO(trainer.get(address).content)).convert("RGB")
    assert picture.getpixel((picture.width // 2, 36)) == NAVY
    is_pink = [red > green + 15 for _, (red, green, _) in picture.getcolors(10**6)]
    assert any(is_pink), "The watermark is all that is red."
