"""The units that a trainer picks from. Each is stored as a learner would write it, and shown by its name."""

from assessments.reading.lexicon import lexicon, locale_of
from assessments.reading.typed import units

GROUPS = {
    "Time": {
        "second": "seconds",
        "minute": "minutes",
        "hour": "hours",
        "day": "days",
        "business day": "business days",
        "week": "weeks",
        "month": "months",
        "year": "years",
    },
    "Share": {"%": "per cent"},
    "Money": {
        "GBP": "pounds sterling",
        "EUR": "euros",
        "USD": "US dollars",
        "CAD": "Canadian dollars",
        "AUD": "Australian dollars",
        "CHF": "Swiss francs",
        "PLN": "Polish złoty",
        "INR": "Indian rupees",
        "JPY": "Japanese yen",
    },
    "Temperature": {"°C": "degrees Celsius", "°F": "degrees Fahrenheit"},
    "Weight": {
        "mcg": "micrograms",
        "mg": "milligrams",
        "g": "grams",
        "kg": "kilograms",
        "tonnes": "tonnes",
        "oz": "ounces",
        "lb": "pounds (weight)",
    },
    "Length": {
        "mm": "millimetres",
        "cm": "centimetres",
        "m": "metres",
        "km": "kilometres",
        "inches": "inches",
        "ft": "feet",
        "miles": "miles",
    },
    "Volume": {"ml": "millilitres", "l": "litres"},
    "Speed": {"km/h": "kilometres an hour", "mph": "miles an hour"},
    "Electricity and pressure": {"V": "volts", "amperes": "amps", "W": "watts", "kW": "kilowatts", "bar": "bar"},
}
NAMES = {unit: name for group in GROUPS.values() for unit, name in group.items()}


def listed_as(unit: str, language: str) -> str | None:
    """The list's entry for a unit that is written in any way, such as `degree_Celsius`."""
    words = lexicon(language if locale_of(language) else "en")
    if not unit.strip() or unit in NAMES:
        return unit if unit in NAMES else None
    meant = units.declared(unit, words)
    return next((each for each in NAMES if units.declared(each, words) == meant), None)


def name_of(unit: str, language: str = "en") -> str:
    listed = listed_as(unit, language)
    return NAMES[listed] if listed else unit.replace("_", " ")
