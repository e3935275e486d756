import pytest

from coaching.core.files.decoding import decode
from coaching.core.text.plain import Haystack, sentences


@pytest.mark.parametrize(
    ("text", "quote", "found"),
    [
        ("The ﬁrst re-\nturn is free.", "first return", "ﬁrst re-\nturn"),
        ("The driver’s\u00a0log", "**DRIVER'S log**", "driver’s\u00a0log"),
        ("within 130 days", "30 days", None),
        ("within 1.30 days", "30 days", None),
        ("rooms 5-10", "rooms 510", None),
        ("the office", "ice", None),
    ],
)
def test_a_quote_is_found_in_spite_of_typography_but_not_inside_a_word(text, quote, found):
    assert next((text[start:end] for start, end in Haystack(text).find(quote)), None) == found


def test_sentences_end_neither_at_abbreviations_nor_at_decimals():
    assert sentences("Use oil, e.g. 2.5 ml. Stop!\nNext") == ["Use oil, e.g. 2.5 ml.", "Stop!", "Next"]


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        (
            "Le café coûte 2 € – c’est très cher.\nVoilà.",
            ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"],
        ),
        ("Правила возврата товара: покупатель может вернуть товар в течение месяца.", ["cp1251", "koi8-r"]),
        ("Question,Answer\nWhat is the fee?,£30", ["utf-8", "cp1252"]),
        ("✅ 2 €", ["utf-8"]),
        ("Klient może zwrócić towar w ciągu trzydziestu dni, jeśli ma paragon.", ["cp1250"]),
        ("返品は商品の到着から三十日以内に受け付けます。領収書が必要です。", ["shift_jis"]),
    ],
)
def test_text_reads_the_same_however_it_was_saved(text, encodings):
    assert {decode(text.replace("\n", "\r\n").encode(encoding)) for encoding in encodings} == {text}


@pytest.mark.parametrize("data", [bytes(range(256)) * 4, "No mark says what this is.".encode("utf-16-le")])
def test_bytes_that_are_no_text_are_refused_and_not_misread(data):
    assert decode(data) is None
