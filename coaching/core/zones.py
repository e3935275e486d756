"""Time zones as people and personnel systems write them. Whoever writes EST means a place that has summer time."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from coaching.core.errors import Invalid

# CLDR has no list of these for the whole world. With several places, something else must say which.
ABBREVIATIONS = {
    "ET EST EDT": ["America/New_York"],
    "CT CDT": ["America/Chicago"],
    "CST": ["America/Chicago", "Asia/Shanghai"],
    "MT MST MDT": ["America/Denver"],
    "PT PST PDT": ["America/Los_Angeles"],
    "AKST AKDT": ["America/Anchorage"],
    "HST": ["Pacific/Honolulu"],
    "AST": ["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"],
    "BRT": ["America/Sao_Paulo"],
    "GMT BST": ["Europe/London"],
    "WET WEST": ["Europe/Lisbon"],
    "CET CEST MET MEZ MESZ": ["Europe/Paris"],
    "EET EEST": ["Europe/Athens"],
    "MSK": ["Europe/Moscow"],
    "SAST": ["Africa/Johannesburg"],
    "IST": ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
    "SGT": ["Asia/Singapore"],
    "HKT": ["Asia/Hong_Kong"],
    "JST": ["Asia/Tokyo"],
    "KST": ["Asia/Seoul"],
    "AWST": ["Australia/Perth"],
    "ACST ACDT": ["Australia/Adelaide"],
    "AET AEST AEDT": ["Australia/Sydney"],
    "NZST NZDT": ["Pacific/Auckland"],
}
PLACES_OF = {name.casefold(): places for names, places in ABBREVIATIONS.items() for name in names.split()}
OFFSET = re.compile(r"(?:\b(?:UTC|GMT) ?|^\(?)([-+−]) ?(\d\d?)(?::?([0-5]\d))?(?![\d.])", re.I)
BETWEEN_PARTS = re.compile(r"[(),;]| [-–] |(?<![a-z])/")
# Microsoft and others add these to a name, and they change nothing.
ASIDES = re.compile(r"(?:US|USA) (?:&|and) Canada|^\((?:UTC|GMT)\)(?= *\w)", re.I)
CITY = re.compile(r"(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)/|US/Arizona")
LONGEST_NAME = 100


@dataclass(frozen=True)
class Zone:
    # As the tz database has it.
    name: str
    # What whoever gave it should check.
    warning: str = ""


def checked_zone(written: str) -> str:
    return zone_in(written).name


def zone_in(written: str, neighbours: Collection[str] = ()) -> Zone:
    """`neighbours` are the zones of other people in the same list, whose part of the world may settle a doubt."""
    written = " ".join(written.split())
    if not written:
        return Zone("")
    if _key(written) not in PLACES_OF and (name := _names().get(_key(written))):
        return Zone(name, _if_fixed(written, name))
    offset = _offset_in(written)
    places, is_sure = _places_in(written, offset) if len(written) <= LONGEST_NAME else ([], False)
    if len(places) > 1:
        areas = {each.partition("/")[0] for each in neighbours if "/" in each}
        if len(areas) > 1 or len(near := [each for each in places if each.partition("/")[0] in areas]) != 1:
            either = " or ".join(map(in_words, places))
            raise Invalid("unknown_time_zone", f"“{written}” could be {either}. Write the place's zone.")
        places = near
    if places:
        taken = f"{in_words(places[0])}, {_about_summer(places[0])}"
        doubt = f"“{written}” is taken as {taken}. If not, write the place's own zone."
        return Zone(places[0], "" if is_sure else doubt)
    if offset is not None and (name := _fixed_at(offset)):
        return Zone(name, _fixed(written))
    raise Invalid("unknown_time_zone", f"“{written}” is no time zone. Write one like Europe/Dublin.")


def in_words(name: str) -> str:
    """As staff see it. `zone_in` reads it back."""
    return name.replace("_", " ")


def zones_to_offer() -> list[str]:
    return sorted(in_words(name) for name in available_timezones() if name == "UTC" or CITY.match(name))


def _places_in(written: str, offset: timedelta | None) -> tuple[list[str], bool]:
    """The zones that a label such as "(GMT-05:00) Eastern Time" may mean, and whether it says so plainly."""
    parts = [_key(part) for part in BETWEEN_PARTS.split(OFFSET.sub("", ASIDES.sub("", written))) if part.strip()]

    def fitting(zones: list[str]) -> list[str]:
        return [zone for zone in zones if offset is None or offset in _offsets(zone)]

    for part in parts:
        if "/" in part and (places := fitting([_names()[part]] if part in _names() else [])):
            return places, True
    cities = fitting([_cities()[part] for part in parts if part in _cities()])
    if cities:
        # Many towns share a name, and the places in one label don't always share their summer time.
        return cities[:1], written not in parts and len(parts) + bool(OFFSET.search(written)) > 1 and _agree(cities)
    for part in parts:
        if places := fitting(PLACES_OF.get(part, [])):
            return places, False
        if name := _names().get(part) or _spoken_names().get(part) or _spoken_names().get(f"{part}_time"):
            return fitting([name]), len(parts) == 1 and part != "greenwich_mean_time"
    return [], False


def _key(name: str) -> str:
    return name.strip().replace(" ", "_").casefold()


@cache
def _names() -> dict[str, str]:
    """With the names that Windows gives them, which personnel systems export."""
    names = {**get_global("windows_zone_mapping"), **{name: name for name in sorted(available_timezones())}}
    return {_key(name): zone for name, zone in names.items()}


@cache
def _cities() -> dict[str, str]:
    return {_key(name.rpartition("/")[2]): name for name in sorted(available_timezones()) if CITY.match(name)}


@cache
def _spoken_names() -> dict[str, str]:
    """CLDR's names, such as Pacific Time, each with the best-known place that goes by it."""
    best_known = [place for places in ABBREVIATIONS.values() for place in places]
    spoken = {"british_summer_time": "Europe/London", "greenwich_mean_time": "Europe/London"}
    spoken["coordinated_universal_time"] = "UTC"
    for zone in (*best_known, *get_global("windows_zone_mapping").values()):
        names = Locale("en").meta_zones.get(get_global("meta_zones").get(zone), {}).get("long", {})
        for name in names.values():
            spoken.setdefault(_key(name), zone)
    return spoken


def _offset_in(written: str) -> timedelta | None:
    if not (found := OFFSET.search(written)):
        return None
    return timedelta(hours=int(found[2]), minutes=int(found[3] or 0)) * (1 if found[1] == "+" else -1)


def _offsets(zone: str) -> frozenset[timedelta | None]:
    """In this year's winter and summer."""
    year = datetime.now(UTC).year
    return frozenset(datetime(year, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7))


def _agree(zones: list[str]) -> bool:
    return len(set(map(_offsets, zones))) == 1


def _about_summer(zone: str) -> str:
    return "with summer time" if len(_offsets(zone)) > 1 else "with no summer time"


def _fixed_at(offset: timedelta) -> str:
    hours, rest = divmod(offset, timedelta(hours=1))
    if rest:
        return next((zone for zone in get_global("windows_zone_mapping").values() if _offsets(zone) == {offset}), "")
    # The signs of these names are the other way round.
    return _names().get(_key(f"Etc/GMT{-hours:+}"), "") if hours else "UTC"


def _if_fixed(written: str, name: str) -> str:
    return _fixed(written) if re.fullmatch(r"Etc/GMT[-+][1-9]\d?", name) else ""


def _fixed(written: str) -> str:
    return f"“{written}” is a fixed offset. Where clocks change in summer, write a place, like America/New York."
