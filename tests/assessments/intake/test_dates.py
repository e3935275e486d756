import pytest

from tests.assessments.intake.talking import LEAVE, Intake, summed_up

PERIOD = {name: LEAVE[name] for name in ("first", "last")}
# Today is Wednesday 10 March.
CASES = {
    "en": "tomorrow = 03-11 | friday = 03-12 | next friday = 03-19 | in two weeks = 03-24 | 3 days ago = 03-07 | "
    "the 2nd = 04-02 | Monday the 15th = 03-15 | not monday, tuesday = 03-16 | 4 May, sorry, 5 May = 05-05 | "
    "I can't work on Monday = 03-15 | next thursday to monday = 03-18 03-22 | 4 Apr to 8 Apr = 04-04 04-08 | "
    "April 14-18 = 04-14 04-18 | 28 to 3 May = 04-28 05-03 | just today = 03-10 03-10 | for two weeks = | 1/2 day =",
    "de": "am 4. April = 04-04 | übermorgen = 03-12 | 4.4. - 8.4. = 04-04 04-08 | vom 4. bis 8. April = 04-04 04-08 | "
    "in einer Woche = 03-17 | nächste Woche Dienstag = 03-16 | nur morgen = 03-11 03-11 | Guten Morgen =",
    "fr": "demain = 03-11 | du 4 au 8 avril = 04-04 04-08 | lundi prochain = 03-15 | dans trois jours = 03-13 | "
    "le 14 = 03-14 | juste aujourd’hui = 03-10 03-10",
    "es": "mañana por la mañana = 03-11 | del 4 al 8 de abril = 04-04 04-08 | el viernes = 03-12 | "
    "en dos semanas = 03-24 | solo hoy = 03-10 03-10 | de 3 días =",
    "pt": "amanhã = 03-11 | de 4 a 8 de abril = 04-04 04-08 | na sexta = 03-12 | daqui a 3 dias = 03-13 | "
    "só hoje = 03-10 03-10",
    "pl": "pojutrze = 03-12 | od 4 do 8 kwietnia = 04-04 04-08 | od poniedziałku do piątku = 03-15 03-19 | "
    "za tydzień = 03-17 | tylko dziś = 03-10 03-10",
    "ar": "غدًا = 03-11 | من 4 إلى 8 أبريل = 04-04 04-08 | يوم الجمعة = 03-12 | بعد يومين = 03-12 | "
    "بعد أسبوع = 03-17 | اليوم فقط = 03-10 03-10",
}


@pytest.mark.parametrize(
    ("language", "case"), [(language, case) for language, cases in CASES.items() for case in cases.split(" | ")]
)
def test_a_date_is_reckoned_from_today(language, case):
    text, days = case.split(" =")
    intake = Intake(PERIOD, language)
    intake.hear(text)
    assert list(intake.values.values()) == [f"2027-{day}" for day in days.split()]


@pytest.mark.parametrize(
    ("language", "ask", "text"), [("en", "When did it happen?", "friday"), ("es", "¿Cuándo ocurrió?", "el viernes")]
)
def test_a_question_about_the_past_gets_a_past_date(language, ask, text):
    intake = Intake({"day": {"type": "date", "ask": ask}}, language)
    intake.hear(text)
    assert intake.values == {"day": "2027-03-05"}


@pytest.mark.parametrize("ask", ["From when?", "What is the first day?", "And the last day?"])
def test_any_other_question_gets_a_date_to_come(ask):
    intake = Intake({"day": {"type": "date", "ask": ask}})
    intake.hear("4 April")
    assert intake.values == {"day": "2027-04-04"}


@pytest.mark.parametrize(("text", "last"), [("Friday", "05-07"), ("the 12th", "05-12"), ("same day", "05-03")])
def test_a_last_day_is_reckoned_from_the_first(text, last):
    intake = Intake(PERIOD)
    intake.hear("3 May", text)
    assert intake.values["last"] == f"2027-{last}"


@pytest.mark.parametrize("language", CASES)
def test_either_of_two_dates_can_be_tapped(language):
    intake = Intake({"day": {"type": "date"}}, language)
    word = {"en": "or", "de": "oder", "fr": "ou", "es": "o", "pt": "ou", "pl": "albo", "ar": "أو"}[language]
    intake.hear(intake.hear(f"2027-04-05 {word} 2027-09-08").suggestions[1])
    assert intake.values == {"day": "2027-09-08"}


@pytest.mark.parametrize(
    "text", ["until Thursday", "the 18th, not the 19th", "change the last day from 19 March to 18 March"]
)
def test_a_corrected_date_finds_its_field_and_the_days_follow(text):
    intake = summed_up()
    intake.hear(text)
    assert [intake.values[name] for name in ("first", "last", "days")] == ["2027-03-15", "2027-03-18", 4]


def test_the_days_are_asked_for_where_a_weekend_leaves_them_open():
    assert Intake(LEAVE).hear("annual leave 18 to 22 March").text == "How many days?"
