import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from coaching.accounts.models import Profile


@pytest.fixture
def invite(db, tmp_path, capsys):
    def run(text):
        (tmp_path / "staff.csv").write_text(text.replace("@", "@example.org"))
        call_command("invite", tmp_path / "staff.csv")
        return capsys.readouterr().err

    return run


def managers():
    return dict(Profile.objects.exclude(manager=None).values_list("user__first_name", "manager__first_name"))


def test_a_roster_names_managers_by_address_or_name_and_says_which_it_cannot_find(invite):
    invite("Name,Email\nOld Hand,old@")
    said = invite(
        "Name,Email,Line Manager,Time Zone\nAda,ada@,Bo <BO@>,europe/dublin\nBo,bo@,bo@,\n"
        "Cy,cy@,old hand,Narnia\nDi,di@,nobody@,"
    )
    assert managers() == {"Ada": "Bo", "Cy": "Old Hand"}
    assert Profile.objects.get(user__first_name="Ada").time_zone == "Europe/Dublin"
    assert "Row 5: the manager “nobody@example.org” names no one" in said
    assert "“Narnia” is no time zone" in said


@pytest.mark.parametrize("rows", ["Cy,cy@,di@\nDi,di@,cy@", "Cy,cy@,ada@\nBo,bo@,cy@"], ids=["within", "with earlier"])
def test_a_circle_of_managers_changes_nothing(invite, rows):
    invite("Name,Email,Manager\nAda,ada@,bo@\nBo,bo@,")
    with pytest.raises(CommandError, match="Managers would go in a circle"):
        invite(f"Name,Email,Manager\n{rows}")
    assert (managers(), User.objects.count()) == ({"Ada": "Bo"}, 2)
