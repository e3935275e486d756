import pytest

from assessments.engine.fields.time import TimeField, standard
from assessments.reading.message import Message
from assessments.reading.typed import keys
from assessments.reading.typed.node import read_typed
from coaching.core.errors import Invalid
from tests.assessments.reading.marking import Question, cases, short


def time(key, ask="When does the depot close?", passage="", language="en", **limits):
    return Question(ask, passage, language, value={"type": "time", "expect": key, **limits})


CLOSES = time("17:30", passage="The depot closes at 5.30 pm, after the afternoon shift.")
HOURS = Question(
    "When does it open and close?",
    "",
    opens={"type": "time", "expect": "09:00"},
    closes={"type": "time", "expect": "17:30"},
)
VANS = Question(
    "How many vans leave, and when?",
    "",
    vans={"type": "integer", "expect": 3},
    leave={"type": "time", "expect": "17:30"},
)
AUDIT = Question(
    "When is the audit?", "", day={"type": "date", "expect": "2026-06-05"}, hour={"type": "time", "expect": "17:30"}
)
CASES = [
    *cases(
        CLOSES,
        correct="17:30 | 5.30pm | 5:30 p.m. | 5:30PM | half past five in the evening | 17h30 | 1730 hours | 1730 | "
        "05:30 evening | 17.30 | "
        "17:30:00 | 530pm | 5 30 pm | five thirty pm | half five in the afternoon | seventeen thirty | "
        "in the evening at 5:30 | 5:30 (pm) | 17:30 pm | 05:30 pm | 17:30 (5.30 pm) | It closes at 17.30 sharp. | "
        "not 5pm, it's 5.30pm | 5 p.m., sorry, 5:30 p.m. | 5:30, I mean 5:30 pm | by 5.30pm | about 5.30pm | "
        "no later than 17:30 | 5.30pm at gate 4 | I am sure it is 5.30pm | 5.30pm, not in the morning | "
        "17:30 on 4 May 2026 | 17:30 on 04.05.2026 | 30 minutes past 5 pm | 5.30pm, 5 days a week | half-past five pm",
        incorrect="5:30 am | 05:30 | 17:00 | 5pm | noon | midnight | quarter to six pm | 5.30pm, sorry, 6pm | "
        "half past five in the morning | twnty past five pm",
        clarify="half five | 5:30 | at 5 | 5.30 | 530 | 5h30 | half past five | 5 o'clock | 17 | in the evening | "
        "Good evening, 5:30 | 5:30 am I right? | 5:30 am or pm | 5:30 pm/am | 5:30 pm, sorry, am | 17:30 am | "
        "05:30 but in the evening | 17:30 in the morning | 25:30 | 17:75 | 17:30:45 | 5.3pm | 5,30 pm | "
        "5-5.30pm | 5 to 5.30pm | between 5 and 5.30pm | 17:00-17:30 | 5.30pm to 6 | 17:30-18 | 5 or 5.30pm | "
        "5.30pm or 6pm | 5.30pm or later | 5pm, 5.30pm, 6pm | 5.30pm, sorry, 6 | before 5.30pm | after 17:30 | "
        "later than 5.30pm | not 17:30 | not 5 p.m. or 5:30 p.m. | 5:30 p.m. is wrong | 5:30 p.m. or 6 | "
        "ten til six pm | quater to six pm | haf five pm | between 5.30pm and closing | "
        "an hour before 5.30pm | half pst five pm | 5pm plus 30 minutes | 5pm and a half | £17.30 | 17.30 euros | "
        "17.30% | it takes 17h30 | 17 hours | 1730 hours of work | 17:30 minutes | five to six pm | 9 to 5pm",
    ),
    *cases(time("17:45"), correct="quarter to six pm | a quarter to 6 in the evening | five forty-five pm"),
    *cases(time("17:50"), correct="ten to six pm | 10 minutes to 6pm", clarify="from ten to six pm | 10 to 6pm"),
    *cases(time("17:00"), correct="5 o'clock in the afternoon | 5 p.m. | seventeen hundred hours", clarify="17h"),
    *cases(time("17:05"), correct="five past five pm | five oh five pm", clarify="five five pm"),
    *cases(
        time("12:00"),
        correct="noon | midday | 12 noon | 12pm | 1200 hours",
        incorrect="12am | midnight",
        clarify="12:00 | twelve | afternoon | after noon",
    ),
    *cases(time("00:00"), correct="midnight | 12 midnight | 00:00 | 24:00 | 12 am | twelve at night"),
    *cases(
        time("23:45"),
        correct="quarter to midnight | quarter to twelve at night",
        incorrect="quarter to twelve in the morning",
        clarify="quarter to twelve pm | 11:45",
    ),
    *cases(time("12:45"), correct="quarter to one pm | 12:45 in the afternoon", clarify="quarter to one"),
    *cases(time("02:00"), correct="2 at night | two in the morning"),
    *cases(
        time("08:00", passage="It opens at 8 in the morning."),
        correct="08:00 | 0800 | 8am | 8:00 a.m. | oh eight hundred hours",
        clarify="8:00 | 8 | eight o'clock | 9:00",
    ),
    *[
        case
        for ask in ("When does the depot open in the morning?", "At what time in the morning does the depot open?")
        for case in cases(
            time("08:00", ask), correct="8:00 | at 8 | eight", incorrect="9:00 | 8pm", clarify="8 or 9 | 12:30"
        )
    ],
    *[
        case
        for ask in (
            "It opens at 8 in the morning. When does it close?",
            "When does a shift end that starts in the morning?",
            "When does the morning shift end?",
            "When does it open in the morning, and when does it close?",
        )
        for case in cases(time("17:30", ask), clarify="5:30")
    ],
    *cases(
        time("17:30", "It opens at 9am. When does it close?"),
        correct="it opens at 9am and closes at 5.30pm",
        incorrect="9am | 5.30pm, sorry, 9am",
        clarify="9am or 5.30pm | 9am to 5.30pm",
    ),
    *cases(time("17:00", passage="Hand it in before 5pm."), correct="before 5pm", clarify="after 5pm"),
    *cases(time("17:30", min="12:00", max="20:00"), incorrect="20:00", clarify="9am | 5:30"),
    *cases(time("23:00", min="22:00", max="06:00"), correct="11pm", incorrect="1am", clarify="noon"),
    *cases(
        time("17:30", language="de"),
        correct="17.30 Uhr | um 17 Uhr 30 | 5:30 nachmittags | halb 6 abends",
        incorrect="05:30 Uhr",
        clarify="5:30 Uhr | vor 17:30 | nicht 17:30",
    ),
    *cases(time("17:30", language="fr"), correct="à 17 h 30 | 5h30 du soir | 17h et demie | 18h moins 30"),
    *cases(time("17:30", language="es"), correct="a las 5:30 de la tarde | las 5 y media de la tarde"),
    *cases(HOURS, correct="9am to 5.30pm | 09:00-17:30 | closes 17:30, opens 9 a.m.", clarify="9:00 to 5:30"),
    *cases(VANS, correct="3 at 5.30pm | 3, 17:30 | half past five pm, three vans", clarify="3 vans at 5 | at 5"),
    *cases(AUDIT, correct="5 June 2026 at 5.30pm | 2026-06-05 17:30 | 17:30, 5 June 2026"),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_times_are_marked_as_an_examiner_would(question, wanted, text):
    assert question.gives(wanted, text), question.outcome(text)


def test_a_time_without_am_or_pm_is_asked_for_again():
    assert CLOSES.state("5:30").reply.text == "Do you mean 5:30 am or 5:30 pm?"
    assert CLOSES.outcome("5:30", "5:30 pm") == "correct"


def test_every_key_and_near_miss_is_read_back():
    def read(text):
        return read_typed({"at": field}, Message.of(text, "en"), CLOSES.context, ["at"])["at"].value

    for minutes in range(0, 24 * 60, 7):
        field = TimeField(type="time", expect=standard(minutes))
        assert read(field.key()[0]) == field.expect
        assert read(field.near_miss()) not in (None, field.expect)


@pytest.mark.parametrize(
    ("key", "text", "is_stated"),
    [
        ("17:30", "The depot closes at 5.30 pm.", True),
        ("17:30", "Open 09:00–17:30 daily.", True),
        ("17:30", "Open from 9 to 5.30 pm.", True),
        ("17:00", "Open from 9 to 5 pm.", True),
        ("17:30", "It closes at 17.30 on Fridays.", True),
        ("10:30", "The break is at 10:30.", True),
        ("08:00", "It opens at 8:00.", True),
        ("17:30", "The first bus is at 5:30.", False),
        ("05:30", "The depot closes at 5.30 pm.", False),
        ("17:30", "A ticket is sold at 17.30 euros, and the fee is £17.30.", False),
        ("15:00", "Service it every 1500 hours.", False),
    ],
)
def test_publishing_finds_the_key_where_a_document_states_it(key, text, is_stated):
    field = TimeField(type="time", expect=key)
    assert keys.stated(field, text, "en") == (set(field.key()) if is_stated else set())


@pytest.mark.parametrize("key", ["5:30", "5.30 pm", "24:00", "17:60", 1050])
def test_a_key_must_be_on_the_24_hour_clock(key):
    with pytest.raises(Invalid, match="24-hour clock"):
        time(key)


def test_a_key_must_be_within_its_limits():
    with pytest.raises(Invalid, match="outside"):
        time("17:30", max="17:00")
