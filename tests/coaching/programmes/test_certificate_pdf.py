from io import BytesIO
from itertools import pairwise

import cv2
import pytest
from pypdf import PdfReader

from coaching.core.branding.brands import Brand
from coaching.core.text import lines
from coaching.programmes import certificate_copy_text
from tests.coaching.programmes.printed import URL, faults_of_glyphs, picture_of, place_of, printed, text_of

NAMES = {
    "Vietnamese": "Nguyễn Thị Hương",
    "Yoruba": "Ọláyínká Ẹ̀bùn",
    "Greek": "Ελένη Παπαδοπούλου",
    "Cyrillic": "Олександр Їжакевич",
    "Arabic": "فاطمة عبد الله",
    "Urdu": "ٹیپو بھٹی چوہدری",
    "Hebrew": "שרה כהן",
    "Devanagari": "सिद्धार्थ कृष्णमूर्ति",
    "Bengali": "শ্রীকান্ত চৌধুরী",
    "Gurmukhi": "ਗੁਰਪ੍ਰੀਤ ਸਿੰਘ",
    "Gujarati": "કૃષ્ણા ત્રિવેદી",
    "Odia": "ପ୍ରିୟା ମହାନ୍ତି",
    "Tamil": "ஸ்ரீநிவாசன் கோவிந்தன்",
    "Telugu": "శ్రీనివాస్ రెడ్డి",
    "Kannada": "ಶ್ರೀನಿವಾಸ ಮೂರ್ತಿ",
    "Malayalam": "കൃഷ്ണൻ കുട്ടി",
    "Sinhala": "ශ්\u200dරියානි පෙරේරා",
    "Thai": "สมศักดิ์ น้ำทิพย์",
    "Lao": "ສົມສັກ ວົງຄຳ",
    "Khmer": "ស្រីពៅ ចាន់",
    "Myanmar": "အောင်ကျော်မြင့်",
    "Tibetan": "བསྟན་འཛིན",
    "Ethiopic": "ኃይሌ ገብረሥላሴ",
    "Tifinagh": "ⵜⴰⵎⴰⵣⵉⵖⵜ",
    "Georgian": "ნინო ბერიძე",
    "Armenian": "Արամ Խաչատրյան",
    "Chinese": "李明（張偉）",
    "Japanese": "佐々木「ルーシー」𠮷田",
    "Korean": "김민준",
}
# Right-to-left text that is drawn as it should be, but that readers' own reordering does not give back exactly.
MISREAD = {"lam-alef": "محمد عبد الله الأحمد", "pointed Hebrew": "שָׂרָה כהן", "Thaana": "ޢަލީ ރަޝީދު"}
# The border ends 37 points from the page's edge, and the margin 72.
BESIDE_THE_TEXT = (slice(38, -38), [*range(38, 66), *range(-66, -38)])


@pytest.mark.parametrize("script", NAMES)
def test_a_name_is_read_back_from_its_certificate(script):
    pdf = printed(NAMES[script])
    assert f"Certificate {NAMES[script]} completed" in text_of(pdf)
    assert faults_of_glyphs(pdf) == set()


@pytest.mark.parametrize("kind", MISREAD)
def test_ligatures_and_points_of_right_to_left_names_have_their_glyphs(kind):
    pdf = printed(MISREAD[kind])
    assert (set(MISREAD[kind]) - set(text_of(pdf)), faults_of_glyphs(pdf)) == (set(), set())


@pytest.mark.parametrize("script", ["Thai", "Devanagari", "Khmer"])
def test_mending_a_names_text_leaves_the_page_as_it_was(script, monkeypatch):
    mended = printed(NAMES[script])
    monkeypatch.setattr(certificate_copy_text, "with_name_as_written", lambda pdf, name: pdf)
    assert (picture_of(mended, 2) == picture_of(printed(NAMES[script]), 2)).all()


def test_consonants_are_joined():
    def width_of(name):
        pdf = printed(name)
        # The rule under the name is lighter than its letters.
        between = slice(int(place_of("Certificate", pdf)[1]) + 40, int(place_of("completed", pdf)[1]) - 16)
        inked = (picture_of(pdf)[between, 72:-72] < 64).any(axis=0).nonzero()[0]
        return inked[-1] - inked[0]

    # A non-joiner after the virama asks for the letters side by side.
    for first, second in (("क्", "ष"), ("ନ୍", "ତ"), ("ক্", "ত")):
        assert width_of(first + second) < 0.8 * width_of(f"{first}\u200c{second}")


@pytest.mark.parametrize("language", ["ar", "en"])
def test_a_long_arabic_title_runs_from_top_to_bottom_and_right_to_left(language):
    title = (
        "برنامج التدريب على مكافحة الحرائق في المستودعات والمصانع وفق معيار ISO لجميع الموظفين الجدد في الفروع الشمالية"
    )
    title += " والجنوبية قبل نهاية السنة NFPA"
    with lines.speaking(language):
        pdf = printed(title=title)
    assert place_of("ISO", pdf)[1] < place_of("NFPA", pdf)[1] - 10
    places = [place_of(word, pdf) for word in ("برنامج", "مكافحة", "المستودعات", "الموظفين", "والجنوبية", "السنة")]
    for (left, top), (next_left, next_top) in pairwise(places):
        assert next_top > top + 15 or (abs(next_top - top) < 15 and next_left < left)
    assert places[-1][1] > places[1][1] + 15


def test_a_name_runs_its_own_way_in_a_certificate_of_the_other_direction():
    with lines.speaking("ar"):
        pdf = printed("Ada Lovelace!")
    assert place_of("Lovelace", pdf)[0] < place_of("!", pdf)[0]
    pdf = printed("שרה כהן!")
    assert place_of("!", pdf)[0] < place_of("שרה", pdf)[0]
    assert "Ada Lovelace" in text_of(printed("Ada \u202eLovelace"))


@pytest.mark.parametrize("piece", ["W", "Wolfeschlegelstein ", "ก", "အ", "م", "李", "கோவிந்தன்"])
def test_the_longest_names_and_titles_stay_within_the_margins(piece):
    name, title = (piece * 300)[:300].strip(), (piece * 200)[:200].strip()
    pdf = printed(name, title)
    assert picture_of(pdf)[BESIDE_THE_TEXT].min() == 255
    assert text_of(pdf).count(piece[0]) == (name + title).count(piece[0])


def test_many_grounds_go_on_to_further_pages():
    grounds = [{"kind": "read", "shown_title": f"Ground {number}.", "on": "2027-01-04"} for number in range(50)]
    text = text_of(printed(NAMES["Thai"], grounds=grounds))
    assert all(words in text for words in (NAMES["Thai"], "7K3M-9TXD-42HB", *(each["shown_title"] for each in grounds)))


@pytest.mark.parametrize("piece", ["W", "Wolfeschlegelstein ", "李"])
def test_the_longest_of_everything_fits_on_one_page_in_its_order(piece):
    long, steps = (
        (piece * 300).strip(),
        [{"kind": "read", "shown_title": f"Step {n}", "on": "2027-01-04"} for n in range(9)],
    )
    brand = Brand(f"Org {long}"[:100], signatory=f"Sig {long}"[:100], signatory_title=long[:100])
    pdf = printed(long[:300], long[:200], brand, grounds=steps)
    assert (len(PdfReader(BytesIO(pdf)).pages), picture_of(pdf)[BESIDE_THE_TEXT].min()) == (1, 255)
    tops = [place_of(words, pdf)[1] for words in ("Org", "Certificate", "completed", "on 4", "Step 8", "Sig")]
    assert all(lower > upper + 9 for upper, lower in pairwise(tops))


def test_text_is_never_markup():
    words = '#panic("x") *a* _b_ $c$ <d> @e \\ [f] // g -- "h" ~'
    assert f"{words} completed = {words}" in text_of(printed(words, f"= {words}"))


def test_a_title_gives_the_code_of_a_character_that_no_font_has():
    pdf = printed(title="\uf0b7 Fire\nsafety \u0710 🧯")
    assert ("[U+F0B7] Fire safety [U+0710]" in text_of(pdf), faults_of_glyphs(pdf)) == (True, set())


def test_the_code_leads_to_the_certificates_page():
    assert cv2.QRCodeDetector().detectAndDecode(picture_of(printed(), 3))[0] == URL
