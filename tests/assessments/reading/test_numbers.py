import pytest

from tests.assessments.reading.marking import Question, cases, short


def number(ask, passage, language="en", **keys):
    return Question(ask, passage, language, value={"type": "number", **keys})


NOTICE = number("How much notice must a tenant give?", "Give 28 days' notice.", unit="day", expect=28, min=0, max=500)
SHIFT = number("How long may a shift last at most?", "A shift lasts at most 90 minutes.", unit="minute", expect=90)
ACCRUAL = number("After 5 years, how many hours do you earn a week?", "You earn 6 hours a week.", unit="hour", expect=6)
DOSE = number("What is the dose?", "The dose is 0.7 mg.", unit="mg", expect="0.7", tolerance="0.1", require_unit=True)
FREEZER = number("How cold is the freezer kept?", "Keep it at -18 °C.", unit="degC", expect=-18)
FEE = number("What is the fee?", "The fee is €1,250.50.", unit="EUR", expect="1250.50")
RATE = number("What is the discount?", "Staff get 15% off.", unit="percent", expect=15)
SPEED = number("What is the yard's speed limit?", "The limit is 10 km/h.", unit="km/h", expect=10)
PAYMENT = number("How soon is it paid?", "It is paid within 5 business days.", unit="business day", expect=5)
LEAVE = number("How much leave is there?", "You get 80 hours.", unit="hour", expect=80, conversions={"day": "8 hour"})
AGE = number("What is the minimum age?", "Hirers must be at least 16 years old.", unit="year", expect=16)
AREA = number("How big is a stall?", "A stall is 12 m².", unit="m^2", expect=12)
POWER = number("What is the laser's power?", "It is 5 mW.", unit="mW", expect=5)
PALLETS = Question(
    "How many pallets fit on a truck?",
    "A truck takes 33 pallets.",
    n={"type": "integer", "unit": "pallet", "expect": 33},
)
VISITS = Question(
    "How many visitors came?", "There were 1,500,000 visitors.", n={"type": "integer", "expect": 1_500_000}
)
YEAR = Question(
    "When did the shop open?", "It opened in 2014.", n={"type": "integer", "expect": 2014, "min": 1900, "max": 2100}
)
GERMAN = number("Wie lang ist die Frist?", "Die Frist beträgt 21 Tage.", "de", unit="day", expect=21)
FRENCH = number("Quel est le poids maximal ?", "Au plus 1 200,5 kg.", "fr", unit="kg", expect="1200.5")
NO_LEXICON = number("Kolik dní trvá dovolená?", "Dovolená trvá 26 dní.", "cs", unit="day", expect=26)

DRILL = number("How often is the drill held?", "It is held every 2 weeks.", unit="week", expect=2)

FLOOR = Question("Which floor is the canteen on?", "It is on the third floor.", n={"type": "integer", "expect": 3})

CASES = [
    *cases(
        FLOOR,
        correct="the third floor | third | 3rd",
        incorrect="the fourth",
        clarify="the third or the fourth | first I'd ask",
    ),
    *cases(
        DRILL,
        correct="once every two weeks | every other week | fortnightly",
        incorrect="weekly",
        clarify="twice a week | 2 per week",
    ),
    *cases(PAYMENT, incorrect="5 calendar days", clarify="7 calendar days | 5 business hours"),
    *cases(FEE, correct="1250 euros 50 | €1,250.50, I'm 100% sure"),
    *cases(
        NOTICE,
        correct="I joined 3 days ago and was told 28 days | 30... *28 | "
        "it was changed from 14 days to 28 days | twnety eight",
        clarify="I doubt it's 28 | Some say 28 but I think it's a week",
        repeat="Sure, what do you mean?",
    ),
    *cases(
        NOTICE,
        correct="28 | twenty-eight days | Twenty eight. | 4 weeks | four weeks' notice | 28d | "
        "a 28-day notice | ２８ | **28** | "
        "28 calendar days | 28 dyas | about 28 days | 28 days or so | I'm not sure but I think 28 | 28, right? | "
        "it isn't 30, it's 28 | 28, not 30 | 28 rather than 14 | 30... no wait, 28 | 14, actually 28 days | "
        "30, no 28 | "
        "28 days (4 weeks) | 28 days, see section 3 | if I'm not mistaken 28 days | no idea, maybe 28? | "
        "not 30 but 28 | 28 days for 2 tenants | at least 28 days | No, 28 days | that one is 28 days | 28\u200b days",
        incorrect="27 | 280 | 28 weeks | 2.8 | a week | a fortnight | 28 hours | 6 months | 28, sorry, 30 | "
        "one hundred twenty-eight | not 28 but 30 | 28.5",
        clarify="28 or 30 | 28/30 | 20-28 days | 14 to 28 days | between 28 and 30 | 28, maybe 30 | "
        "28 days or a month | "
        "not 28 | I don't think it's 28 | anything but 28 | 28 is wrong | 28? no | ages | 900 days | -28 | 28 litres | "
        "28 bananas | 28 working days | more than 28 | under 28 days | 28 28 29 | 28*2 | 28e5 | 28² | 2,8 | a month | "
        "28 days. Alternatively 14 | 28, no wait that's wrong | 28, actually maybe 30",
        skipped="dunno | I do not know. | Sorry, I can't remember | pass | idk | I have no clue tbh | "
        "skip this one please | "
        "I don’t know, I never read that part | next question | I give up | I forgot",
        repeat="Could you say that again? | repeat please | pardon? | What's the question again? | come again",
        pending="Can I talk to a human? | I want a real person to check this | please escalate this to a reviewer | "
        "could someone look at this one | human please",
    ),
    *cases(
        SHIFT,
        correct="an hour and a half | 1.5 hours | 1½ hours | 1 1/2 h | one and a half hours | 1h 30m | "
        "1 hour and 30 minutes | "
        "90 mins | 90 min | 90m | ninety | up to 90 | no longer than 90 minutes | 90 max | one point five hours | "
        "it must not exceed 90 minutes | can't be more than 90 minutes | 1h30",
        incorrect="half an hour | 90 seconds | an hour | 1.3 hours",
        clarify="at least 90 minutes | 90+ | over 90",
    ),
    *cases(
        ACCRUAL,
        correct="After 5 years you earn 6 hours a week | 6 hours per week | six",
        incorrect="5 hours",
        clarify="5 years | 5 or 6",
    ),
    *cases(
        DOSE,
        correct="0.8 mg | .6mg | 700 mcg | 700 µg | 0.7 MG | 0.0007 g",
        incorrect="0.81 mg | 0.7 g",
        clarify="0.7 | 0.7 ml | 0.7 mg/kg",
    ),
    *cases(
        FREEZER,
        correct="-18 | −18°C | minus eighteen degrees | -18 C | 18 degrees below zero | -0.4 °F | "
        "-18 degrees Celsius | at -18ºC",
        incorrect="18 | -18 F | 18 degrees",
    ),
    *cases(
        FEE,
        correct="€1,250.50 | 1250.5 euros | EUR 1250.50 | 1 250.50 €",
        incorrect="1250 | €125,050",
        clarify="$1,250.50 | 1250.50 pounds",
    ),
    *cases(
        RATE, correct="15% | 15 per cent | fifteen percent | 15 % off | 15", incorrect="50% | 1.5%", clarify="15 euros"
    ),
    *cases(
        SPEED,
        correct="10 km/h | 10kph | ten kilometres per hour | 10 km an hour",
        incorrect="10 mph | 10 m/s",
        clarify="10 kg",
    ),
    *cases(
        PAYMENT,
        correct="5 business days | five working days | 5 | 5 workdays",
        incorrect="3 business days",
        clarify="5 days | a week",
    ),
    *cases(LEAVE, correct="10 days | ten days | 80 hrs | 4800 minutes", incorrect="80 days"),
    *cases(
        AGE,
        correct="16 | at least 16 | 16 years old | 16 or older | 16+ | no younger than 16",
        incorrect="18",
        clarify="under 16 | up to 16",
    ),
    *cases(AREA, correct="12 m² | 12 square metres | 12 m2 | 12 sq m", clarify="12 m"),
    *cases(POWER, correct="5 mW | 5 milliwatts | 0.005 W", incorrect="5 MW"),
    *cases(
        PALLETS,
        correct="33 pallets | 33 euro pallets | thirty three in total",
        incorrect="34 | a dozen | none",
        clarify="33.5 | 33 kg | 33 boxes",
    ),
    *cases(
        VISITS,
        correct="1.5 million | 1,500,000 people | 1.5m | one and a half million | 1500k | 15,00,000",
        incorrect="15 | a million",
    ),
    *cases(
        YEAR,
        correct="twenty fourteen | two thousand and fourteen | in 2014, I believe",
        clarify="the 2010s | 2013/2014 | before 2014 | 2014-2015",
    ),
    *cases(
        GERMAN,
        correct="einundzwanzig Tage | 3 Wochen | innerhalb von 21 Tagen | nicht 14, sondern 21 | 21,0",
        incorrect="21 Wochen | 21.000",
        clarify="nicht 21 | 14 oder 21",
        skipped="keine Ahnung | Ich weiß es nicht",
    ),
    *cases(FRENCH, correct="1 200,5 kg | 1200,5 | 1,2005 tonnes", clarify="pas 1200,5 kg", skipped="je ne sais pas"),
    *cases(NO_LEXICON, correct="26 | 26 dní", incorrect="20", clarify="ne 26"),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_a_number_is_marked_as_an_examiner_would(question, wanted, text):
    assert question.outcome(text) == wanted


def test_the_quote_is_the_learners_own_characters():
    mark = NOTICE.state("Hm,  it's ＴＷＥＮＴＹ-eight  days!").current.progress.marks["value"]
    assert (mark.answer, mark.quote) == (28, "ＴＷＥＮＴＹ-eight  days")
