import shutil
import threading
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import User
from django.test import Client
from fontTools.ttLib import TTFont
from rattler import package_streaming

from coaching.core.errors import Unavailable
from coaching.core.models import Delivery
from coaching.ops import doctor
from coaching.programmes import certificate_fonts, certificate_names, certificate_pdf
from coaching.programmes.models import Certificate, Programme
from tests.coaching.pages import words_of
from tests.coaching.programmes.campaign import complete
from tests.coaching.programmes.printed import faults_of_glyphs, printed, text_of

SYRIAC = "ܐܦܪܝܡ"


@pytest.fixture
def certify(campaign):
    def holder_called(name):
        holder = campaign.person("ada", name=name)
        campaign.assign()
        complete(holder)
        holder.page = f"/admin/plumbline_coaching/standing/{holder.user.pk}/change/"
        return holder, Certificate.objects.get()

    return holder_called


@pytest.fixture
def offline(settings, tmp_path, monkeypatch):
    """A first start that can't download. Gives the cache that has the fonts."""

    async def refuse(*arguments):
        raise OSError("no route to host")

    monkeypatch.setattr(package_streaming, "download_and_extract", refuse)
    full, settings.CACHE_DIR = settings.CACHE_DIR, tmp_path
    yield full
    wait_for_the_download()


def wait_for_the_download():
    for each in threading.enumerate():
        if each.name == "fonts":
            each.join()


def mail_about_certificates(post):
    return [each for each in post() if "certificate" in each.subject]


def pack_of(campaign, holder):
    return ZipFile(BytesIO(b"".join(campaign.trainer.get(holder.page + "?evidence"))))


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "\u200b\u200d",
        "\u3164",
        "\u2800",
        "???? ????",
        "Jos\ufffd",
        "Ã\x89mile",
        "Ada\ue000",
        SYRIAC,
        "Ad\u0e49a",
    ],
)
def test_a_name_that_cannot_be_read_is_not_printed(name):
    with pytest.raises(certificate_pdf.Unprintable, match="holder's name"):
        printed(name)


def test_marks_that_the_renderer_cannot_place_give_no_box():
    assert "U+20D3" in certificate_names.known_fault("Ab\u20d3c")
    with pytest.raises(certificate_pdf.Unprintable, match="holder's name"):
        printed("Ab\u20d3c")
    assert "A[U+0062 U+20D3]c" in text_of(printed(title="Ab\u20d3c"))


@pytest.mark.parametrize("name", ["प्रिया शर्मा", "முருகன் செல்வி", "สมศักดิ์ ใจดี"])
def test_a_packs_file_names_keep_their_vowel_signs(campaign, certify, name):
    holder, _ = certify(f"{name}/..")
    assert f"people/1-{name.replace(' ', '-')}.html" in pack_of(campaign, holder).namelist()


def test_a_right_to_left_title_runs_its_own_way_on_staff_pages(campaign, certify):
    holder, _ = certify("Ada")
    Programme.objects.update(title=(title := "السلامة وفق ISO 45001"))
    for address in (campaign.page(), holder.page, "/admin/plumbline_coaching/programme/"):
        assert f'dir="auto">{title}<' in campaign.trainer.get(address).text


@pytest.mark.parametrize("name", ["علی\u200cرضا", "\ufeffAda\u00adline", "葛\U000e0100城", "Jose\u0301", "40417"])
def test_joiners_and_selectors_are_no_fault(name):
    assert faults_of_glyphs(printed(name)) == set()


def test_a_damaged_name_holds_back_only_the_pdf_until_a_trainer_corrects_it(campaign, certify, post, clock):
    holder, held = certify("Jos\ufffd Ruiz")
    [mail] = mail_about_certificates(post)
    assert (mail.attachments, "Ask your trainer to correct it" in mail.body, "attached" in mail.body) == (
        [],
        True,
        False,
    )
    assert (campaign.statuses(), Delivery.objects.waiting().count()) == ({"ada": "compliant"}, 0)
    for path, status in ((held.path, 200), (held.path + "certificate.pdf", 409)):
        page = Client().get(path)
        assert (page.status_code, "There is no PDF yet" in page.text, "Download" in page.text) == (status, True, False)
        assert page.text.index("There is no PDF yet") < page.text.index("This certificate is valid")
    assert b"U+FFFD" in pack_of(campaign, holder).read(f"certificates/{held.code}.txt")
    assert holder.page in campaign.trainer.get(campaign.page()).text
    assert "Their name can't be printed: it holds U+FFFD" in campaign.page_about(holder)

    clock("2027-02-10T09:00")
    refused = campaign.trainer.post(holder.page, {"name": SYRIAC}, format="multipart")
    assert "can't be printed either: no font has" in words_of(refused)
    assert campaign.trainer.post(holder.page, {"name": "José Ruiz"}, format="multipart").status_code == 302
    [mail] = mail_about_certificates(post)
    for pdf in (mail.attachments[0].content, Client().get(held.path + "certificate.pdf").content):
        assert "José Ruiz completed Desk on 4 January 2027" in text_of(pdf)
    assert (Certificate.objects.get(), "no PDF" in words_of(campaign.trainer.get(campaign.page()))) == (held, False)


def test_only_a_trainer_corrects_a_name_and_only_one_that_cannot_be_printed(campaign, certify, client_for):
    holder, _ = certify("Jos\ufffd")
    auditor = client_for("auditor")
    assert "Correct the name" not in auditor.get(holder.page).text
    assert auditor.post(holder.page, {"name": "Eve"}, format="multipart").status_code == 403
    campaign.put("ada", name="José")
    assert "left as it is" in words_of(campaign.trainer.post(holder.page, {"name": "Eve"}, format="multipart"))
    assert User.objects.get(pk=holder.user.pk).first_name == "José"


def test_an_operator_can_add_a_font(settings, tmp_path):
    with TTFont(next((settings.CACHE_DIR / "fonts").rglob("NotoSansOgham*"))) as font:
        for table in font["cmap"].tables:
            table.cmap[ord("ꦄ")] = table.cmap[ord("ᚁ")]
        for record in font["name"].names:
            record.string = "Own"
        (tmp_path / "fonts").mkdir()
        font.save(tmp_path / "fonts" / "own.ttf")
    with pytest.raises(certificate_pdf.Unprintable):
        printed("ꦄ")
    (tmp_path / "fonts" / "damaged.ttf").write_bytes(b"not a font")
    settings.HOME = tmp_path
    assert "Certificate ꦄ completed" in text_of(printed("ꦄ"))


def test_until_the_fonts_have_come_only_a_pdf_that_needs_them_waits(campaign, certify, post, offline):
    holder, held = certify("李明")
    assert "José" in text_of(printed("José"))
    with pytest.raises(Unavailable):
        printed("José", "安全")
    waiting = Client().get(held.path + "certificate.pdf")
    assert (waiting.status_code, "Try again later" in waiting.text) == (503, True)
    assert [campaign.trainer.get(path).status_code for path in (held.path, holder.page, campaign.page())] == [200] * 3
    assert b"not been downloaded" in pack_of(campaign, holder).read(f"certificates/{held.code}.txt")
    assert mail_about_certificates(post) == []
    wait_for_the_download()
    assert ["no route to host" in each.what for each in doctor.CHECKS["Fonts"]()] == [True]

    for package in certificate_fonts.PACKAGES:
        shutil.copytree(offline / "fonts" / package.name, package.folder)
    Delivery.objects.update(held_until=None)
    [mail] = mail_about_certificates(post)
    assert ("李明" in text_of(mail.attachments[0].content), list(doctor.CHECKS["Fonts"]())) == (True, [])
