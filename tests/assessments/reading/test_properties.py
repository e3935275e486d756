from datetime import date
from decimal import Decimal

from babel.dates import format_date
from babel.numbers import format_decimal
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from assessments.engine.extraction import is_quoted
from assessments.reading.message import Message
from assessments.reading.requests import read_request
from assessments.reading.typed.node import read_typed
from tests.assessments.reading.marking import Question

LANGUAGES = st.sampled_from(["en", "en-GB", "en-IN", "de", "de-CH", "fr", "es"])
AMOUNTS = st.decimals(min_value=-(10**7), max_value=10**7, places=2)
FIELDS = {
    "days": {"type": "number", "unit": "day", "expect": 21, "conversions": {"week": "5 day"}},
    "heat": {"type": "number", "unit": "degC", "expect": 4},
    "count": {"type": "integer", "expect": 3},
    "day": {"type": "date", "expect": "2026-05-04"},
    "hour": {"type": "time", "expect": "17:30"},
    "yes": {"type": "boolean", "expect": True},
    "pick": {"type": "choice", "options": ["red", "dark red", "5"], "expect": "red"},
    "who": {"type": "term", "expect": ["site manager", "gate 4"]},
    "kit": {"type": "list", "ordered": True, "expect": ["hat", "boots"], "reject": ["cape"]},
}
WORDS = (
    "21 4 3 0 1/2 1/0 - . , ? ( ) ' ° ² % € / : or and not no yes a an half one twenty thousand point k sorry days °C "
    "h per May of 2026 2026-05-04 red b site manager gate hat boots cape after İ ß ﬁ ½ ٣ \n \u0301 \u200b "
    "skip is it's don't 17:30 5.30 pm a.m. past to quarter noon o'clock at "
    "Uhr halb einhalb Mio. et demie heure y media za wpół do و نصف 万 千 時 半"
)
MESSAGES = st.one_of(
    st.text(max_size=40),
    st.lists(st.tuples(st.sampled_from(WORDS.split(" ")), st.sampled_from([" ", " ", ""])), max_size=12).map(
        lambda parts: "".join(map("".join, parts))
    ),
)


def readings(question, text):
    fields = question.graph.nodes[0].fields
    _, rest = read_request(Message.of(text, question.context.language))
    return read_typed(fields, rest, question.context, list(fields))


def number(key, language="en", **keys):
    return Question("How much?", "", language, value={"type": "number", "expect": key, **keys})


@settings(max_examples=1500)
@given(
    MESSAGES,
    st.lists(st.sampled_from(list(FIELDS)), min_size=1, max_size=4, unique=True),
    st.sampled_from(["en", "de", "fr", "es", "pl", "ar", "ja"]),
)
def test_no_message_breaks_a_reader_and_every_quote_is_the_learners(text, names, language):
    question = Question("Is it so?", "", language, **{name: FIELDS[name] for name in names})
    assert all(is_quoted(reading, text) for reading in readings(question, text).values())


@given(AMOUNTS, LANGUAGES)
def test_a_number_as_its_language_writes_it_is_read_back(amount, language):
    text = format_decimal(amount, locale=language.replace("-", "_"))
    assert Decimal(readings(number(amount, language), text)["value"].value) == amount


@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), LANGUAGES, st.sampled_from(["medium", "long", "full"]))
def test_a_date_as_its_language_writes_it_is_read_back(day, language, length):
    question = Question("When?", "", language, value={"type": "date", "expect": day.isoformat()})
    assert (
        readings(question, format_date(day, length, locale=language.replace("-", "_")))["value"].value
        == day.isoformat()
    )


@given(
    st.integers(0, 999),
    st.integers(0, 999),
    st.sampled_from(["{} or {}", "{}, {}", "either {} or {} days", "{} days, maybe {}", "{} to {}", "{}/{} days"]),
)
def test_offering_two_numbers_never_earns_credit(key, other, form):
    assume(key != other)
    question = number(key, unit="day")
    assert question.gives("no_credit", form.format(key, other))
    assert question.gives("no_credit", form.format(other, key))


@given(st.decimals(1, 1000, places=3), st.decimals(0, 1, places=3))
def test_the_edge_of_a_tolerance_is_exact_in_any_unit(key, tolerance):
    question = number(key, unit="m", tolerance=tolerance)
    assert question.outcome(f"{(key + tolerance) * 100} cm") == "correct"
    assert question.outcome(f"{(key + tolerance) * 100 + Decimal('0.001')} cm") == "incorrect"
