"""Times of day as each language writes them."""

import pytest

from assessments.engine.fields.time import TimeField
from assessments.reading.message import Message
from assessments.reading.typed import clock, keys
from tests.assessments.reading.marking import Question, cases, short


def time(language, key, ask="?"):
    return Question(ask, "", language, value={"type": "time", "expect": key})


CASES = [
    *cases(
        time("de", "06:30"),
        correct="6:30 | gegen 6.30 Uhr | 6 Uhr 30 | halb sieben morgens | früh um halb 7 | am Morgen um halb sieben | "
        "sechs Uhr dreißig in der Früh | um 6:30 am Empfang | Guten Abend, 6:30 Uhr",
        incorrect="halb sechs morgens | 6:30 am Abend | abends um 6:30 Uhr | 6 Uhr | 6.30 Uhr am späten Nachmittag",
        clarify="halb sieben | 6:30 pm | kurz vor 6:30 | zwischen 6:30 und 7 Uhr | eine Stunde nach 6:30 Uhr | "
        "6:30, und zwar abends | 6:30 oder 7 Uhr",
    ),
    *cases(
        time("de", "15:45"),
        correct="Viertel vor vier am Nachmittag | nachmittags um dreiviertel vier | fünfzehn Uhr fünfundvierzig",
        incorrect="Viertel nach vier nachmittags | nachmittags viertel vier",
    ),
    *cases(time("de", "19:25"), correct="abends fünf vor halb acht", incorrect="abends fünf nach halb acht"),
    *cases(time("de", "18:00", "Wann schließt das Lager am Abend?"), correct="um 18", clarify="um 6 Uhr"),
    *cases(
        time("fr", "09:45"),
        correct="9h45 | à 9 h 45 | 9 heures 45 | dix heures moins le quart du matin | "
        "le matin à neuf heures trois quarts",
        incorrect="9h45 du soir | 9h | dix heures et quart du matin",
        clarify="dix heures moins le quart | avant 9h45 | entre 9h45 et 10h | pendant 9h45 | 9h45 et quelques",
    ),
    *cases(time("fr", "12:30"), correct="midi et demi | midi trente", incorrect="minuit et demi | midi"),
    *cases(time("fr", "14:00"), correct="deux heures de l'après-midi | l'après-midi à 2h | quatorze heures"),
    *cases(
        time("es", "19:45"),
        correct="a las ocho menos cuarto de la tarde | un cuarto para las ocho de la noche | 7:45 p. m. | "
        "por la tarde a las siete y cuarenta y cinco | 19.45 h",
        incorrect="a las ocho y cuarto de la tarde",
        clarify="7:45 | las ocho menos cuarto | a las 7 y 45 | las siete y pico de la tarde",
    ),
    *cases(time("es", "20:10"), correct="a las 20 y 10", clarify="entre las 8 y 10 de la noche | a las 20 y 10 cajas"),
    *cases(time("es-MX", "07:45"), correct="7:45 a.m.", clarify="7:45"),
    *cases(time("en-GB", "07:45"), correct="07:45", clarify="7:45 | 7:45 Uhr | 7:45 morgens"),
    *cases(
        time("pt", "08:40"),
        correct="às 8h40 | 8h40min | vinte para as nove da manhã | oito e quarenta da manhã | 8 horas e 40 minutos",
        incorrect="8h40 da noite | nove e vinte da manhã",
        clarify="vinte para as nove | depois das 8h40",
    ),
    *cases(time("pt", "12:30"), correct="meio-dia e meia", incorrect="meia-noite e meia"),
    *cases(
        time("pl", "07:30"),
        correct="o 7.30 | o godz. 7:30 | wpół do ósmej rano | rano o siódmej trzydzieści",
        incorrect="wpół do siódmej rano | 7:30 wieczorem",
        clarify="wpół do ósmej | po 7:30",
    ),
    *cases(
        time("pl", "20:45"),
        correct="za kwadrans dziewiąta wieczorem | dwudziesta czterdzieści pięć | za piętnaście dwudziesta pierwsza",
        incorrect="kwadrans po dziewiątej wieczorem",
    ),
    *cases(
        time("ar", "16:45"),
        correct="الخامسة إلا ربع مساءً | الساعة ٤:٤٥ عصراً | الرابعة وخمس وأربعين دقيقة مساء",
        incorrect="الخامسة والربع مساءً | الخامسة إلا ربع صباحاً",
        clarify="الخامسة إلا ربع | 4:45",
    ),
    *cases(
        time("ja", "18:30"),
        correct="午後6時30分 | 午後6時半 | 18時30分",
        incorrect="午前6時半",
        clarify="6時半 | 18時間",
    ),
    *cases(time("zh", "15:00"), correct="下午3点 | 15点", incorrect="上午3点 | 下午3点半", clarify="3点 | 下午3点一刻"),
    *cases(time("ko", "15:20"), correct="오후 3시 20분", incorrect="오전 3시 20분", clarify="오후 3시 20분 전"),
    *cases(time("nl", "19:30"), correct="7:30 's avonds | 19.30 uur", clarify="half 7 's avonds | half acht 's avonds"),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_a_time_is_read_as_its_language_means_it(question, wanted, text):
    assert question.outcome(text) == wanted


@pytest.mark.parametrize(
    ("language", "text", "value"),
    [("de", "halb zehn", "09:30"), ("pl", "wpół do dziesiątej", "09:30"), ("es", "las nueve y media", "09:30")],
)
def test_a_time_in_words_may_be_in_either_half_of_the_day(language, text, value):
    [found] = clock.times(Message.of(text, language), bare=True)
    assert (found.value, found.doubt) == (value + clock.EITHER, "imprecise")


@pytest.mark.parametrize(
    ("language", "key", "text", "is_stated"),
    [
        ("fr", "06:45", "Le quai ouvre à 6 h 45 en semaine.", True),
        ("fr", "18:45", "Le quai ouvre à 6 h 45 en semaine.", False),
        ("fr", "02:00", "La formation se fait pendant deux heures.", False),
        ("de", "09:00", "Die Kasse ist von 9 bis 17 Uhr besetzt.", True),
        ("de", "04:00", "Die Kasse schließt um 4 Uhr am Nachmittag.", False),
        ("es", "09:00", "El almacén abre a las 9.", True),
        ("pl", "06:15", "Zmiana zaczyna się o godz. 6.15 w hali.", True),
        ("ja", "18:00", "受付は午後6時に終わります。", True),
        ("de", "16:30", "The desk closes at 4.30 pm on the last day of the month.", True),
        ("de", "04:30", "The desk closes at 4.30 pm on the last day of the month.", False),
    ],
)
def test_publishing_finds_a_time_as_the_document_writes_it(language, key, text, is_stated):
    assert bool(keys.stated(TimeField(type="time", expect=key), text, language)) == is_stated
