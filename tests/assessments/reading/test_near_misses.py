"""Answers that hold the key and mean something else, and answers that mean the key in another notation."""

import pytest

from documents.encoders.runtime import Entailer
from tests.assessments.reading.marking import Question, cases, short


def asked(ask, passage, language="en", **field):
    return Question(ask, passage, language, value=field)


PUMP = asked("What power does the pump draw?", "The pump draws 7 kW.", type="number", expect=7, unit="kW")
OVEN = asked("How hot is the rinse?", "The rinse runs at 82 °C.", type="number", expect=82, unit="degC")
COLD = asked("How cold is the store?", "The store is kept at -25 °C.", type="number", expect=-25, unit="degC")
HOURS = asked(
    "How long may a driver drive each week?",
    "A driver may drive 9 hours a day and 56 hours a week.",
    type="number",
    expect=56,
    unit="hour",
)
REST = asked("How long is the break?", "The break lasts 60 minutes.", type="number", expect=60, unit="minute")
DOSE = asked("What is the dose?", "Give 5 mg.", type="number", expect=5, unit="mg")
SHARE = asked("How much is paid in advance?", "25% is paid in advance.", type="number", expect=25, unit="percent")
COUNT = asked("How many cycles does a seal last?", "A seal lasts 40,000 cycles.", type="integer", expect=40000)
SODIUM = asked("What is low sodium called?", "Low sodium is hyponatremia.", type="term", expect="hyponatremia")
BLOOD = asked("Which group is rarest?", "The rarest group is AB-.", type="term", expect="AB-")
NUTS = asked("Which allergen is in the sauce?", "The sauce contains celery.", type="term", expect="celery")
DRIVE = asked("Where are plans saved?", "Save plans in the team's Dropbox.", type="term", expect="Dropbox")
STAGE = asked("Which sores are reported?", "Report sores from Stage III.", type="term", expect="Stage III")
LIMIT = asked(
    "Which reading passes?", "A reading of ≤ 5 passes.", type="choice", options=["≥ 5", "≤ 5", "-5"], expect="≤ 5"
)
POLE = asked(
    "Which comes off first?",
    "Pole (-) comes off first.",
    type="choice",
    options=["Pole (+)", "Pole (-)"],
    expect="Pole (-)",
)
WHO = asked(
    "Who locks up?", "The warden locks up.", type="choice", options=["The cook", "The warden"], expect="The warden"
)
NEVER = asked(
    "Where must a PIN never be written?",
    "Never write a PIN on the card, in a diary or in a text.",
    type="list",
    expect=["card", "diary", "text"],
)
LIFT = asked("How do you lift a box?", "Bend your knees.", type="term", expect="bend your knees")
IF_NOT = asked(
    "If you can't reach the warden, who do you call?",
    "If you can't reach the warden, call security.",
    type="term",
    expect="security",
)
LADDER = asked(
    "What do you need before using a ladder?",
    "Get someone to hold the ladder.",
    type="term",
    expect=["someone to hold", "someone to check"],
)
DATEN = asked("Was wird geschützt?", "Geschützt werden Daten.", "de", type="term", expect="Daten")

CASES = [
    *cases(PUMP, correct="7kw | 7000 W | 7 lol", no_credit="7 kWh | 7 kVA | 7 kWp | 7 MW | 7 kW per minute"),
    *cases(OVEN, correct="82ºC | 82˚", no_credit="82ºF | 82 K", clarify="- 82 C"),
    *cases(OVEN, correct="no cooler than 82", no_credit="hotter than 82 | 82 degrees above the wash | 82 whatsits"),
    *cases(POLE, correct="pole (-) | pole -", clarify="the pole"),
    *cases(COLD, correct="- 25 | it's – 25 °C"),
    *cases(
        HOURS,
        correct="56 hours a week | 56h/week | 56 hours weekly",
        no_credit="56 hours a day | daily 56 hours | 56 h/d",
    ),
    *cases(REST, correct="one huor | - 60 minutes", no_credit="60 minutes is a myth, nobody gets a break"),
    *cases(DOSE, correct="5mg | 5e-3 g", no_credit="5 mg/kg | 5 mg per kg | 5 mg an hour"),
    *cases(SHARE, correct="a quarter | 1/4 | one in four | ¼ of it", incorrect="half | a fifth", clarify="0.25"),
    *cases(COUNT, correct="4e4 | 4 x 10^4 | 4×10⁴ | 4E+04", incorrect="4e5"),
    *cases(SODIUM, correct="hyponatraemia | hyponatermia", no_credit="hypernatremia | hyponatruria"),
    *cases(BLOOD, correct="AB- | ab negative | AB neg | AB−", no_credit="AB | AB+ | AB positive"),
    *cases(NUTS, correct="it has chopped celery in it", no_credit="it is celery free | celery substitute"),
    *cases(DRIVE, correct="our team Dropbox | in dropbox", no_credit="my personal Dropbox | my own dropbox"),
    *cases(STAGE, correct="stage 3 | Stage three", no_credit="stage II | stage 2"),
    *cases(LIMIT, correct="≤ 5 | <=5", incorrect=">= 5 | minus 5", clarify="5"),
    *cases(WHO, correct="I'd go with B | probably b | B because they have the key", no_credit="my plan B is to ask"),
    *cases(
        NEVER,
        correct="Never on the card, in a diary or a text | not on the card, diary or text",
        no_credit="Card and diary. A text is fine",
    ),
    *cases(LIFT, correct="bend knees | I bend my knees"),
    *cases(IF_NOT, no_credit="never security"),
    *cases(
        LADDER,
        correct="I need someone to hold it | get someone to check my ladder | get someone to check it",
        pending="Is there a human I could talk to? | could a trainer look at my answer instead? | "
        "would it be possible to speak to a real person",
    ),
    *cases(
        DATEN, correct="Ich möchte personenbezogene Daten schützen", pending="Kann ich mit einem Menschen sprechen?"
    ),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_credit_needs_all_of_the_answer_to_fit(question, wanted, text):
    assert question.gives(wanted, text), question.state(text).current


def test_an_answer_with_nothing_left_over_costs_no_entailment(monkeypatch):
    monkeypatch.delattr(Entailer, "weigh")
    assert REST.outcome("I think the break is one hour") == "correct"
