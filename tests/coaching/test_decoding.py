import pytest

from assessments.evaluation.marked import read_marked
from coaching.core.files.decoding import decoded


def test_a_guessed_encoding_is_named_with_a_word_as_it_was_read():
    assert decoded("Name,Site\nZoë Weiß,Köln".encode("cp1252")).warning == (
        "The file is not in UTF-8, so its encoding was guessed as Windows-1252, which gives “Zoë”. "
        "If any letters are wrong, save it as UTF-8."
    )


@pytest.mark.parametrize(
    "data",
    [
        "Michał".encode("cp1250"),
        "Name\nŁukasz".encode("cp1250"),
        "Bożena".encode("cp1250"),
        "Grüße aus Köln".encode() + b"\xff",
        "Правила возврата".encode("koi8-r"),
    ],
)
def test_whatever_may_have_come_out_wrong_is_warned_of(data):
    found = decoded(data)
    assert found.warning.partition("“")[2].partition("”")[0] in found.text.split()


@pytest.mark.parametrize(
    "data",
    [
        b"Plain words",
        *("Zoë Weiß".encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        "The driver’s fee is £30 – or “35 €” at 5 °C.".encode("cp1252"),
    ],
)
def test_there_is_no_warning_where_no_letter_rests_on_a_guess(data):
    assert decoded(data).warning == ""


def test_marked_answers_in_a_guessed_encoding_are_read_with_a_warning(tmp_path, capsys):
    (path := tmp_path / "marked.csv").write_text("question,reference_answers,answer\nWhere?,Köln,in Köln", "cp1252")
    # A file this short may well be guessed wrongly, and the warning then shows the wrong letters.
    [row] = read_marked(path)
    assert f"which gives “{row.reference_answers[0]}”" in capsys.readouterr().err
