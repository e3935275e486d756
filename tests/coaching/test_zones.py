import pytest
from django.core.exceptions import ImproperlyConfigured

from coaching.accounts import portal, profiles
from coaching.core.config.environment import Environment
from coaching.core.errors import Invalid
from coaching.core.zones import zone_in


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("europe/dublin", "Europe/Dublin"),
        ("UTC", "UTC"),
        ("Eastern Standard Time", "America/New_York"),
        ("GMT Standard Time", "Europe/London"),
        ("Pacific Daylight Time", "America/Los_Angeles"),
        ("Central European Time", "Europe/Paris"),
        ("British Summer Time", "Europe/London"),
        ("Eastern", "America/New_York"),
        ("(GMT-05:00) Eastern Time", "America/New_York"),
        ("(UTC-08:00) Pacific Time (US & Canada)", "America/Los_Angeles"),
        ("(UTC-07:00) Mountain Time (Arizona)", "US/Arizona"),
        ("(UTC+01:00) Amsterdam, Berlin, Bern, Rome", "Europe/Amsterdam"),
        ("(UTC) Dublin, Edinburgh, Lisbon, London", "Europe/Dublin"),
        ("(GMT-04:00) Eastern Daylight Time (America/Toronto)", "America/Toronto"),
        ("GMT+05:30 Chennai, Kolkata", "Asia/Kolkata"),
    ],
)
def test_a_zone_that_is_plainly_named_needs_no_warning(written, name):
    zone = zone_in(written)
    assert (zone.name, zone.warning) == (name, "")


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("EST", "America/New_York"),
        ("pst", "America/Los_Angeles"),
        ("MST", "America/Denver"),
        ("CET", "Europe/Paris"),
        ("BST", "Europe/London"),
        ("GMT", "Europe/London"),
        ("EST/EDT", "America/New_York"),
        ("IST (UTC+5:30)", "Asia/Kolkata"),
        ("(GMT-06:00) CST", "America/Chicago"),
        ("Central Time (Mexico)", "America/Chicago"),
        ("Perth", "Australia/Perth"),
    ],
)
def test_a_likely_place_is_taken_and_named(written, name):
    zone = zone_in(written)
    assert (zone.name, f"“{written}” is taken as {name.replace('_', ' ')}" in zone.warning) == (name, True)


@pytest.mark.parametrize(
    ("written", "name"),
    [("UTC-5", "Etc/GMT+5"), ("GMT+01:00", "Etc/GMT-1"), ("-0800", "Etc/GMT+8"), ("Etc/GMT+5", "Etc/GMT+5")],
)
def test_a_fixed_offset_is_kept_with_a_warning(written, name):
    zone = zone_in(written)
    assert (zone.name, "fixed offset" in zone.warning) == (name, True)


@pytest.mark.parametrize("written", ["IST", "CST", "UTC+25", "Mars/Olympus", "Mars/London", "../../etc", "UTC+5.5"])
def test_what_could_be_several_places_or_none_is_refused(written):
    with pytest.raises(Invalid):
        zone_in(written)


def test_a_portals_abbreviation_is_stored_as_a_place(db):
    user, _ = portal.upsert("7", "Ana", None, None, None, time_zone="EST")
    assert profiles.zone_of(user) == "America/New_York"


def test_the_services_own_zone_is_read_in_the_same_way(monkeypatch):
    monkeypatch.setenv("PLUMBLINE_TIME_ZONE", "EST")
    assert Environment().time_zone("PLUMBLINE_TIME_ZONE") == "America/New_York"
    monkeypatch.setenv("PLUMBLINE_TIME_ZONE", "IST")
    with pytest.raises(ImproperlyConfigured, match="could be Asia/Kolkata or"):
        Environment().time_zone("PLUMBLINE_TIME_ZONE")
