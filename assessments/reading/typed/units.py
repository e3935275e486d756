"""Units: naming them in a language, and converting between them."""

import logging
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Context, Decimal
from functools import cache, lru_cache
from typing import Any, Literal

import pint
from babel.numbers import get_currency_name, get_currency_symbol, is_currency
from babel.units import format_unit

from assessments.reading.lexicon import Lexicon, table
from assessments.reading.lexicon import lexicon as lexicon_of
from assessments.reading.message import Message, unaccented
from assessments.reading.typed.tokens import stem

EVERYDAY = {
    "duration": "second minute hour day week month year",
    "length": "millimeter centimeter meter kilometer inch foot yard mile",
    "mass": "microgram milligram gram kilogram tonne ounce pound",
    "volume": "milliliter liter gallon",
    "temperature": "celsius fahrenheit",
    "concentr": "percent",
}
# Symbols and names that are the same in many languages. A language's own are in its lexicon.
ALIASES = {
    "minute": ("mn",),
    "hour": ("h",),
    "kilogram": ("kilo", "kilos", "kgs"),
    "microgram": ("mcg",),
    "percent": ("%",),
    "celsius": ("°c", "° c", "oc", "c", "celsius"),
    "fahrenheit": ("°f", "° f", "f", "fahrenheit"),
    "kilometer / hour": ("kph", "kmh", "kmph"),
}
CURRENCIES = {
    "USD": ("$", "dollar", "dollars"),
    "EUR": ("€", "euro", "euros"),
    "GBP": ("£",),
    "JPY": ("¥", "yen"),
    "INR": ("₹",),
    "CHF": ("franc", "francs"),
    "cent": ("cent", "cents"),
}
POWERS = r"(?:(?:(?P<square>{square})|(?P<cubic>{cubic})) )?(?P<name>[^\W\d²³]+|°\w?)(?:\^|\*\*)?(?P<power>[23²³])?"
# Pint converts these to units of the same dimensions, such as watts, which measure something else.
OF_THEIR_OWN_KIND = ("volt_ampere", "becquerel", "sievert")
# Conversion factors such as 1/60 don't end, so the last digits of a converted value are noise.
SIGNIFICANT = Context(prec=18)


@dataclass(frozen=True)
class Unit:
    kind: Literal["measure", "currency", "noun"]
    name: str


@cache
def _registry() -> Any:
    # Pint warns whenever a word such as "mins" has two readings.
    logging.getLogger("pint").setLevel(logging.ERROR)
    registry: Any = pint.UnitRegistry(non_int_type=Decimal)
    registry.define("quarter_hour = 15 * minute")
    return registry


@cache
def everyday_names(lexicon: Lexicon) -> dict[str, str]:
    names = {alias: unit for unit, aliases in ALIASES.items() for alias in aliases}
    for family, units in EVERYDAY.items():
        for unit in units.split():
            lengths: tuple[Literal["long", "short"], ...] = ("long", "short")
            for written in (
                format_unit(n, f"{family}-{unit}", size, locale=lexicon.locale) for n in (1, 2, 5) for size in lengths
            ):
                name = " ".join(unaccented(re.sub(r"[\d.]", "", written)).split())
                names |= {name: unit, stem(name, lexicon.code): unit} if len(name) > 4 else {name: unit}
    return names | table("units", lexicon.code)


def is_abbreviation(word: str, lexicon: Lexicon) -> bool:
    """Whether a full stop after this name of a unit may be its own, and end no sentence."""
    unit = everyday_names(lexicon).get(word)
    if unit not in EVERYDAY["duration"].split():
        return len(word) <= 2
    full = (format_unit(count, f"duration-{unit}", locale=lexicon.locale) for count in (1, 2))
    return len(word) <= 4 and not any(word in unaccented(name).split() for name in full)


def declared(name: str, lexicon: Lexicon) -> Unit:
    """Parses a unit as a trainer wrote it. What is neither a currency nor a measure is a noun being counted."""
    if is_currency(name.upper()) and (name.isupper() or name.upper() in CURRENCIES):
        return Unit("currency", name.upper())
    # The format names units in English, whatever the assessment's language.
    known = readings(name, lexicon) or readings(name, lexicon_of("en"))
    exact = pint_name(name)
    measures = [unit for unit in known if unit.kind == "measure"]
    if exact and measures and unaccented(name) not in everyday_names(lexicon):
        return Unit("measure", exact)
    return next(iter(known), None) or noun(name, lexicon)


def noun(words: str, lexicon: Lexicon) -> Unit:
    return Unit("noun", stem(unaccented(words).split()[-1], lexicon.code))


@lru_cache(maxsize=10_000)
def readings(words: str, lexicon: Lexicon) -> tuple[Unit, ...]:
    """Every unit that these words may name, the likeliest first."""
    plain = re.sub(rf"^(?:{lexicon.sources['plain_unit']}) ", "", unaccented(words))
    if lexicon.lists("business_day", plain):
        return (Unit("noun", "business day"),)
    measures = [
        Unit("measure", name) for name in _measure_names(words if plain == unaccented(words) else plain, lexicon)
    ]
    money = [Unit("currency", code) for code, names in CURRENCIES.items() if plain in names or plain.upper() == code]
    money += [Unit("currency", code) for name, code in table("currencies", lexicon.code).items() if name == plain]
    return (*measures, *money, *([Unit("currency", words)] if words.isupper() and is_currency(words) else []))


def _measure_names(words: str, lexicon: Lexicon) -> Iterator[str]:
    plain, everyday = unaccented(words), everyday_names(lexicon)
    if name := everyday.get(plain) or (len(plain) > 3 and everyday.get(stem(plain, lexicon.code))):
        yield str(_registry().parse_units(name))
    if len(parts := re.split(rf" ?/ ?| (?:{lexicon.sources['unit_per']}) ", words)) == 2:
        tops, bottoms = (list(_measure_names(part, lexicon))[:1] for part in parts)
        yield from (f"({top}) / ({bottom})" for top in tops for bottom in bottoms)
    elif (power := re.fullmatch(POWERS.format_map(lexicon.sources), words)) and power["name"] != words:
        exponent = 3 if power["cubic"] or power["power"] in ("3", "³") else 2
        yield from (f"({name}) ** {exponent}" for name in _measure_names(power["name"], lexicon))
    else:
        yield from filter(None, (pint_name(words), pint_name(words.lower())))


def pint_name(word: str) -> str | None:
    """Pint's name for a unit, or None. Only names are looked up: Pint would work out an expression, however slowly."""
    if not re.fullmatch(r"[^\W\d]{1,30}", word):
        return None
    try:
        return str(_registry().get_name(word)) or None
    except (pint.PintError, ValueError, KeyError):
        return None


def for_people(name: str, lexicon: Lexicon) -> str:
    """A unit as it can be shown and typed: Pint's `degree_Celsius` is °C."""
    symbol = str(_registry().get_symbol(known)) if "_" in name and (known := pint_name(name)) else name
    return (symbol if declared(symbol, lexicon) == declared(name, lexicon) else name).replace("_", " ")


def names_currency(words: str, code: str, lexicon: Lexicon) -> bool:
    """Whether the words name this currency. "Dollars" and "$" are the field's own dollars, whichever those are."""
    names = {get_currency_name(code, count, lexicon.locale).lower() for count in (1, 2)}
    symbol = get_currency_symbol(code, lexicon.locale).lower()
    known = {
        code.lower(),
        symbol,
        symbol[-1] if not symbol[-1].isalpha() else "",
        *names,
        *(name.split()[-1] for name in names),
    }
    typed = words.lower()
    return table("currencies", lexicon.code).get(typed) == code or any(
        typed == Message.of(name, lexicon.code).text or typed == name for name in known
    )


def parse_conversions(conversions: Mapping[str, str], lexicon: Lexicon) -> dict[Unit, tuple[Decimal, Unit]]:
    parsed = {}
    for name, worth in conversions.items():
        match = re.fullmatch(r"(\d{1,12}(?:\.\d{1,12})?) ?(\D.*)", worth)
        if not match or not Decimal(match[1]):
            raise ValueError(f"the conversion “{name}: {worth}” should read like “day: 8 hour”")
        parsed[declared(name, lexicon)] = (Decimal(match[1]), declared(match[2], lexicon))
    return parsed


def convert(amount: Decimal, given: Unit, wanted: Unit, own: Mapping[Unit, tuple[Decimal, Unit]]) -> Decimal | None:
    """Converts an amount between units, or gives None if their kinds differ.

    The trainer's conversions come before Pint's.
    """
    if given == wanted:
        return amount
    others = {unit: worth for unit, worth in own.items() if unit not in (given, wanted)}
    if given in own:
        factor, unit = own[given]
        return convert(amount * factor, unit, wanted, others | {wanted: own[wanted]} if wanted in own else others)
    if wanted in own:
        factor, unit = own[wanted]
        converted = convert(amount, given, unit, others)
        return None if converted is None else SIGNIFICANT.divide(converted, factor)
    if given.kind != "measure" or wanted.kind != "measure" or "percent" in (given.name, wanted.name):
        return None
    if any((name in given.name) != (name in wanted.name) for name in OF_THEIR_OWN_KIND):
        return None
    try:
        return SIGNIFICANT.plus(
            round(
                Decimal(_registry().Quantity(amount, given.name).to(wanted.name).magnitude),
                20 - max(0, amount.adjusted()) - 8,
            )
        )
    except (pint.PintError, ArithmeticError, TypeError):
        return None


def is_calendar_guess(given: Unit, wanted: Unit) -> bool:
    """Whether a conversion is only approximate, since a month or a year is no fixed number of days or weeks."""
    return (given.name in ("month", "year")) != (wanted.name in ("month", "year")) and given.kind == wanted.kind
