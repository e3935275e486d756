import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.test import Client
from pypdf import PdfReader

from coaching.accounts import invitations
from coaching.accounts.roster import Entry
from coaching.core.branding import brands
from coaching.core.models import Team
from coaching.programmes import certificate_codes, certificates
from coaching.programmes.models import Certificate, Programme
from documents.models import Document
from tests.coaching.branding.identities import set_up
from tests.coaching.pages import words_of
from tests.coaching.programmes.campaign import complete
from tests.coaching.programmes.printed import text_of


@pytest.fixture
def issue(campaign):
    def to(name):
        person = campaign.person(name)
        campaign.assign()
        complete(person)
        return Certificate.objects.last()

    return to


def pdf_of(certificate):
    return Client().get(f"{certificate.path}certificate.pdf").content


def both_forms_of(certificate):
    return text_of(pdf_of(certificate)), words_of(Client().get(certificate.path))


def test_a_certificate_keeps_its_issuer_whatever_changes_later(issue):
    set_up(name="Service", signatory="Sam")
    team = Team.objects.create(name="North")
    first, _ = issue("bo"), set_up(team)
    Programme.objects.update(team=team)
    second = issue("ada")
    team.delete()
    brands.save(None, brands.Brand("Renamed", signatory="Successor"))
    for certificate, kept in ((first, ["Service", "Sam"]), (second, ["Northgate", "Maya Okafor", "Head of Training"])):
        for shown in both_forms_of(certificate):
            assert [words for words in (*kept, "Renamed", "Successor") if words in shown] == kept
        assert len(PdfReader(BytesIO(pdf_of(certificate))).pages[0].images) == 1


def test_one_from_before_any_was_named_claims_no_issuer_or_signatory(issue):
    held = issue("ada")
    assert ["Keeper" in each for each in both_forms_of(held)] == [False, False]
    set_up()
    for shown in both_forms_of(held):
        said = [words for words in ("Northgate", "Keeper of this record", "Issuer", "Maya") if words in shown]
        assert said == ["Northgate", "Keeper of this record"]


def test_it_keeps_a_documents_title_and_one_that_stored_none_takes_todays(issue):
    held = issue("ada")
    Document.objects.update(title="Lending rules")
    assert ["Lending rules" in each for each in both_forms_of(held)] == [False, False]
    del held.grounds[0]["editions"][0]["title"]
    held.save()
    assert ["Lending rules" in each for each in both_forms_of(held)] == [True, True]
    assert "“Library rules”" in certificates.described(held)["grounds"][0]["summary"]


def test_the_printed_code_leads_to_the_certificate_however_it_is_typed(issue):
    held = issue("ada")
    Certificate.objects.update(code="0123456789abcdef" * 2)
    held.refresh_from_db()
    code = certificate_codes.short(held.code)
    assert (code, [code in each for each in both_forms_of(held)]) == ("04HM-ATW9-NF6Y", [True, True])
    for typed in (code, " o4hm atw9 nf6y ", "04HMATW9NF6Y"):
        assert Client().get("/verify/", {"code": typed}).url == held.path
    for typed in ("04HM-ATW9-NF6Z", "04HM", "04HM-ATW9-NF6é", "%"):
        refused = Client().get("/verify/", {"code": typed})
        assert (refused.status_code, f'value="{typed}"' in refused.text) == (404, True)


def test_an_invitation_says_what_is_due_by_when(campaign, post):
    campaign.person("bo")
    campaign.assign()
    invitations.invite([Entry("ada@example.org", "Ada", ("Staff",))], by=campaign.trainer.user)
    [mail] = [each for each in post() if "invited" in each.subject]
    assert ("- Desk · due by 31 January 2027" in mail.body, "Library" in mail.body) == (True, False)


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
def test_an_evidence_pack_names_the_organisation_and_each_issuer(campaign, issue):
    set_up(name="Old name")
    issue("ada")
    brand = set_up()
    files = ZipFile(BytesIO(b"".join(campaign.trainer.get("/api/v1/evidence/", {"programme": "desk"}))))
    assert (json.loads(files.read("index.json"))["organisation"], files.read("logo.png")) == (
        "Northgate",
        brand.logo_png(),
    )
    words = campaign.pack("ada")[1]
    assert ("Northgate Evidence pack" in words, "issued by Old name · signatory Maya Okafor" in words) == (True, True)
