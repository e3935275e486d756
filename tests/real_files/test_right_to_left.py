"""Arabic and Hebrew PDFs. Each program stores the letters in another order."""

import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
SOURCE = (HERE / "sources/right-to-left.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("maker", ["chromium", "libreoffice"])
def test_the_text_reads_as_it_was_typed(read, maker):
    parsed = read((HERE / f"made/right-to-left-{maker}.pdf").read_bytes())
    paragraphs = re.findall("<p[^>]*>(.*)</p>", re.sub("<s>.*</s> ", "", SOURCE))
    expected = [
        *paragraphs[:3],
        "نوع الإجازة | المدة | الموافقة",
        "نوع الإجازة: سنوية | المدة: 30 يوما | الموافقة: المدير",
        "نوع الإجازة: مرضية | المدة: 15 يوما | الموافقة: الطبيب المعتمد",
        *paragraphs[3:],
        "ציוד | בדיקה כל | אחראי",
        "ציוד: סולם | בדיקה כל: 6 חודשים | אחראי: מחסנאי",
        "ציוד: מנוף | בדיקה כל: 12 חודשים | אחראי: קבלן חיצוני",
    ]
    # LibreOffice sets these paragraphs flush left, so the page does not show where each one ends.
    between = "\n" if maker == "chromium" else " "
    assert between.join(parsed.lines) == between.join(expected)
