"""Fractions and scale words as each language writes them."""

import pytest

from assessments.engine.fields.number import NumberField
from assessments.reading.typed import keys
from tests.assessments.reading.marking import Question, cases, short


def number(language, key, unit=None):
    return Question("?", "", language, value={"type": "number", "expect": key} | ({"unit": unit} if unit else {}))


def minutes(language, key):
    return number(language, key, "minute")


CASES = [
    *cases(minutes("en", 75), correct="an hour and a quarter | an hour and 15 minutes | 1 hr. 15 min."),
    *cases(minutes("en", 60), clarify="an hour and a bit | a third of an hour", incorrect="an hour and ten minutes"),
    *cases(
        minutes("de", 45), correct="eine Dreiviertelstunde | drei Viertelstunden | 3/4 Stunde | ne dreiviertel Stunde"
    ),
    *cases(minutes("de", 15), correct="eine Viertelstunde | eine viertel Stunde", incorrect="eine halbe Stunde"),
    *cases(
        minutes("de", 150),
        correct="zweieinhalb Stunden | zwei und eine halbe Stunde | 2 Std. 30 Min. | 2 Std. und 30 Min.",
        incorrect="eineinhalb Stunden | anderthalb Stunden | eine Stunde und 30 Minuten",
        clarify="2 Stunden. 30 Minuten | 2 Stunden und eine halbe Minute | 2 Stunden und eine halbe Runde",
    ),
    *cases(number("de", 24, "hour"), correct="täglich | einmal täglich", clarify="zweimal täglich"),
    *cases(number("es", 4), correct="4 veces | 4 puntos", clarify="4 lakh | 4 palos"),
    *cases(number("de", 6, "month"), correct="ein halbes Jahr", incorrect="ein Vierteljahr"),
    *cases(
        minutes("fr", 15), correct="un quart d'heure | 1/4 d'heure", incorrect="trois quarts d'heure | une demi-heure"
    ),
    *cases(
        minutes("fr", 120),
        incorrect="deux heures et demie | deux heures et quart | deux heures trente | une heure trois quarts",
        clarify="deux heures moins le quart | deux heures et quelques",
    ),
    *cases(minutes("fr", 90), correct="une heure et demie | une heure trente | 1 h 30"),
    *cases(minutes("es", 90), correct="hora y media | una hora y media | una hora y treinta", incorrect="media hora"),
    *cases(minutes("es", 45), correct="tres cuartos de hora", incorrect="un cuarto de hora"),
    *cases(number("es", 1500, "g"), correct="kilo y medio", incorrect="medio kilo", clarify="un kilo y pico"),
    *cases(minutes("pt", 75), correct="uma hora e um quarto", incorrect="hora e meia | um quarto de hora"),
    *cases(minutes("pl", 45), correct="trzy kwadranse", incorrect="kwadrans | pół godziny | godzina i kwadrans"),
    *cases(minutes("pl", 90), correct="1 godz. 30 min | półtorej godziny"),
    *cases(minutes("ar", 45), correct="ثلاثة أرباع ساعة", incorrect="ربع ساعة | ساعتين ونصف"),
    *cases(
        number("en-IN", 350_000),
        correct="3.5 lakh | three and a half lakhs | 3 lakh 50 thousand | three lakh fifty thousand",
        incorrect="3.5 crore | a lakh",
        clarify="3.5L | 3.5 lkh | a few lakh",
    ),
    *cases(
        number("en", 4),
        correct="4 in total | 4 forklifts",
        incorrect="4 crore | 4 trillion",
        clarify="4 zillion | 4 mil | 4 Mio | 4 thou | 4 gross | 4 thirds | 4B",
    ),
    *cases(number("en", 2500), correct="2 thousand five hundred", clarify="between 2 thousand and 500"),
    *cases(
        number("de", 1_500_000, "EUR"),
        correct="1,5 Mio. Euro | anderthalb Millionen | 1500 Tsd. € | 1 Million 500 Tausend",
        incorrect="1,5 Mrd. Euro | eine halbe Million | eine Million",
    ),
    *cases(number("fr", 500_000), correct="un demi-million | 500 mille", incorrect="un million et demi | 5 Md"),
    *cases(
        number("es", 1_500_000),
        correct="un millón y medio | 1,5 millones | 1 millón 500 mil",
        incorrect="1500 millones",
    ),
    *cases(number("fr", 3_000_000, "EUR"), correct="3 millions d'euros", clarify="3 millions de dollars"),
    *cases(number("es", 2500), correct="2 mil quinientos | 2,5 mil", incorrect="2 mil millones"),
    *cases(number("pt", 1_200_000), correct="1,2 milhão | um milhão e duzentos mil", incorrect="1,2 bilhão"),
    *cases(number("pl", 40_000, "PLN"), correct="40 tys. zł | 0,04 mln", incorrect="40 mld | pół miliona"),
    *cases(number("ar", 2_500_000), correct="2.5 مليون | مليونين ونصف", incorrect="نصف مليون"),
    *cases(number("ja", 42_000), correct="4万2千 | 4万2000 | 4.2万", incorrect="4万 | 4億2千万", clarify="4万2"),
    *cases(number("zh", 120_000_000), correct="1亿2千万 | 1.2亿", incorrect="1.2万"),
    *cases(number("ko", 42_000), correct="4만 2천", incorrect="4억"),
    *cases(number("tr", 5000), correct="5 bin", incorrect="5 milyon", clarify="5 buçuk bin"),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_an_amount_is_read_as_its_language_means_it(question, wanted, text):
    assert question.outcome(text) == wanted


@pytest.mark.parametrize(
    ("language", "key", "unit", "text", "is_stated"),
    [
        ("de", 45, "minute", "Die Einweisung dauert eine Dreiviertelstunde.", True),
        ("fr", 2, "hour", "Le trajet prend deux heures et demie.", False),
        ("de", 5, "business day", "Wir zahlen innerhalb von 5 Werktagen.", True),
        ("de", 5, "business day", "We pay within 5 working days of the claim.", True),
        ("ja", 50_000, None, "上限は5万円です。", True),
    ],
)
def test_publishing_finds_an_amount_as_the_document_writes_it(language, key, unit, text, is_stated):
    assert bool(keys.stated(NumberField(type="number", expect=key, unit=unit), text, language)) == is_stated
