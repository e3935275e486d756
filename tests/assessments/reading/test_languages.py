"""Everyday answers in Portuguese, Polish and Arabic, read by rule alone."""

import pytest

from assessments import authoring
from assessments.reading.context import QuestionContext
from assessments.reading.lexicon import FIGURES, FOLDER
from assessments.reading.message import UNMARKED, Message
from assessments.reading.requests import read_request
from assessments.reading.typed.node import read_typed

DAYS = {"type": "number", "unit": "day", "expect": 21}
MINUTES = {"type": "number", "unit": "minute", "expect": 90}
YES = {"type": "boolean", "expect": True}
DATE = {"type": "date", "expect": "2026-03-12"}
TIME = {"type": "time", "expect": "17:30"}
ASKS = {"pt": "Qual é a regra?", "pl": "Jaka jest zasada?", "ar": "ما هي القاعدة؟"}


def choice(*options):
    return {"type": "choice", "options": options, "expect": options[1]}


def of(kind, *expect):
    return {"type": kind, "expect": expect}


# For each field, what is read from each answer. None is unclear.
ANSWERS = [
    ("pt", DAYS, {
        "21": "21 dias | são vinte e um dias | três semanas | pelo menos 21 dias | acho que 21 | 30, aliás 21",
        "7": "uma semana",
        None: "não são 21 dias | nao 21 | 21 ou 30 | mais de 21 dias | 21 dias úteis | 21 dias não | 14 a 21 dias",
    }),
    ("pl", DAYS, {
        "21": "21 dni | trzy tygodnie | dwadzieścia jeden dni | w ciagu 21 dni | nie 30, tylko 21",
        "7": "tydzień",
        None: "nie 21 | 21 albo 30 | ponad 21 dni | od 14 do 21 dni | 21 dni roboczych | 21? nie | tydzień lub 21 dni",
    }),
    ("ar", DAYS, {
        "21": "٢١ يومًا | 21 يوم | ثلاثة أسابيع | واحد وعشرون يوماً | خلال ٢١ يوم | ليس ٣٠، بل ٢١",
        "14": "أسبوعين | أربعة عشر يوما",
        None: "ليس 21 يوم | مش٢١ | ٢١ أو ٣٠ | اكثر من 21 يوم | ٢١؟ لا | من 14 إلى 21 يوم | أسبوعين أو 21 يوم",
    }),
    ("pt", MINUTES, {"90": "uma hora e meia | 1 hora e 30 minutos | 1h30", "30": "meia hora"}),
    ("pl", MINUTES, {"90": "półtorej godziny | godzina i 30 minut", "150": "dwie i pół godziny"}),
    ("ar", MINUTES, {"90": "ساعة ونصف | ساعة و٣٠ دقيقة", "60": "ساعة واحدة", "20": "ثلث ساعة"}),
    ("ar", MINUTES, {"75": "ساعة وربع"}),
    ("pt", YES, {True: "sim | acho que sim", False: "nao | claro que não", None: "sim ou não | talvez | nem sempre"}),
    ("pl", YES, {
        True: "tak | no tak", False: "nie | no nie",
        None: "tak czy nie | tak, ale nie zawsze | nie wiem | może tak",
    }),
    ("ar", YES, {True: "نَعَم | أيوه", False: "لأ | طبعاً لا", None: "نعم أو لا | نعم، ربما | لا أعرف | نعم ولا"}),
    ("pt", choice("água", "espuma", "pó", "areia", "gás"), {
        "espuma": "b | letra B | a espuma | a resposta é b | a segunda", None: "não é espuma | b ou c",
    }),
    ("pl", choice("woda", "piana", "proszek"), {"piana": "B | pianą | odpowiedź b", None: "nie piana | a lub b"}),
    ("ar", choice("الماء", "الرغوة", "الرمل"), {
        "الرغوة": "ب | b | رغوه | بالرغوة | الخيار الثاني | ٢", "الماء": "أ", None: "ليس الرغوة | أ أو ب",
    }),
    ("pt", of("term", "gerente"), {"gerente": "ao gerente", None: "gerente adjunto | gerente não | gerente ou chefe"}),
    ("pl", of("term", "kierownik zmiany"), {
        "kierownik zmiany": "kierownikowi zmiany | do kierownika zmiany",
        None: "zastępca kierownika zmiany | nie kierownik zmiany | kierownik zmiany albo ochrona",
    }),
    ("ar", of("term", "مدير الأمن"), {
        "مدير الأمن": "مُدير الامن | لمدير الأمن", None: "نائب مدير الأمن | ليس مدير الأمن | مدير الأمن أو الحارس",
    }),
    ("pt", of("list", "luvas", "capacete"), {"luvas+capacete": "as luvas e o capacete", None: "luvas ou capacete"}),
    ("pl", of("list", "kask", "rękawice"), {"kask+rękawice": "kask i rekawice", None: "kask lub rękawice"}),
    ("ar", of("list", "خوذة", "قفازات"), {"خوذة+قفازات": "الخوذة والقفازات | خوذه، قفازات", None: "خوذة أو قفازات"}),
    ("pt", DATE, {"2026-03-12": "12 de março de 2026 | 12/03/2026", None: "antes de 12/03/2026"}),
    ("pl", DATE, {"2026-03-12": "12 marca 2026 r. | kończy się 12.03.2026", None: "11 lub 12 marca 2026"}),
    ("ar", DATE, {"2026-03-12": "١٢ مارس ٢٠٢٦ | ١٢/٣/٢٠٢٦", None: "بعد 12 مارس 2026"}),
    ("pt", TIME, {"17:30": "às 17h30 | 5:30 da tarde | 17h e meia", None: "depois das 17h30"}),
    ("pl", TIME, {"17:30": "o 17.30 | 5:30 po południu | wpół do 18:00", None: "przed 17:30"}),
    ("ar", TIME, {"17:30": "الساعة ٥:٣٠ مساءً | 05:30 م", None: "قبل 17:30 | 5:30"}),
]  # fmt: skip


def reader(language, field):
    node = {"id": "q", "type": "strict", "ask": ASKS[language], "fields": {"value": field}}
    graph = authoring.parse({"format": 1, "slug": "q", "title": "Q", "language": language, "nodes": [node]})
    context = QuestionContext(ASKS[language], language)

    def read(text):
        reading = read_typed(graph.nodes[0].fields, Message.of(text, language), context, ["value"])["value"]
        if field["type"] == "number" and not reading.doubt:
            return f"{float(reading.value):g}"
        return None if reading.doubt else "+".join(item.value for item in reading.items) or reading.value

    return read


@pytest.mark.parametrize(("language", "field", "answers"), ANSWERS)
def test_an_everyday_answer_is_read(language, field, answers):
    read = reader(language, field)
    wanted = {text: value for value, texts in answers.items() for text in texts.split(" | ")}
    assert {text: read(text) for text in wanted} == wanted


@pytest.mark.parametrize(
    ("language", "human", "give_up"),
    [
        ("de", "Ich möchte mit einem Menschen sprechen", "Ich weiß es nicht"),
        ("fr", "Je veux parler à une personne", "Je ne sais pas"),
        ("es", "Quiero hablar con una persona", "No lo sé"),
        ("pt", "Quero falar com uma pessoa", "Não sei"),
        ("pl", "Chcę porozmawiać z człowiekiem", "Nie wiem"),
        ("ar", "أريد التحدث مع شخص", "لا أعرف"),
    ],
)
def test_the_suggested_requests_are_read_even_where_the_passage_names_a_person(language, human, give_up):
    context = QuestionContext("", language, passage=human)
    assert [read_request(Message.of(text, language), (), context)[0] for text in (human, give_up)] == [
        "human",
        "give_up",
    ]


@pytest.mark.parametrize("language", UNMARKED)
@pytest.mark.parametrize("folder", [FOLDER, FIGURES], ids=["words", "figures"])
def test_a_lexicon_has_no_marks_that_messages_lose(language, folder):
    text = " ".join((folder / f"{language}.toml").read_text(encoding="utf-8").split())
    assert Message.of(text, language).cased == text
