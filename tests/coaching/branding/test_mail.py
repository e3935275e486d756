from email import message_from_bytes, policy

import lxml.html
import pytest
from django.contrib.auth.models import User

from assessments.models import Assessment
from coaching import tasks
from coaching.accounts import invitations, profiles, roles, staffing
from coaching.accounts.roster import Entry
from coaching.core.models import Team
from coaching.notifications import letters
from tests.coaching.branding.identities import set_up


def received(smtp):
    tasks.deliver()
    [text] = smtp.texts
    return message_from_bytes(text.encode(), policy=policy.default)


def html_of(message):
    return lxml.html.fromstring(message.get_body(["html"]).get_content())


def letters_of(words):
    """Python's parser keeps the spaces between the encoded pieces of a long name, which mail programs drop."""
    return "".join(words.replace("\u2060", "").split())


@pytest.fixture
def maya(trainer):
    User.objects.filter(pk=trainer.user.pk).update(first_name="Maya Okafor", email="maya@example.org")
    return User.objects.get(pk=trainer.user.pk)


def test_an_invitation_names_the_employer_the_trainer_and_the_assessment(smtp, maya, publish):
    publish()
    set_up(name="Service")
    brand = set_up(team := Team.objects.create(name="North"))
    staffing.limit(maya, team)
    Assessment.objects.update(team=team)
    invitations.invite([Entry("ada@example.org", "Ada", ())], by=User.objects.get(pk=maya.pk))
    message = received(smtp)
    assert [message[name].strip() for name in ("From", "Reply-To", "Subject")] == [
        "Northgate <plumbline@localhost>",
        "maya@example.org",
        "You are invited to take “Library” · Northgate",
    ]
    text, page = message.get_body(["plain"]).get_content(), html_of(message)
    [button], [logo] = page.xpath("//a"), page.xpath("//img/@src")
    assert all("Maya Okafor at Northgate has invited you" in each for each in (text, page.text_content()))
    assert (button.text, f"Get started: {button.get('href')}" in text) == ("Get started", True)
    [picture] = message.get_body(["related"]).iter_attachments()
    assert (f"cid:{picture['Content-ID'].strip('<>')}", picture.get_content()) == (logo, brand.logo_png())


@pytest.mark.parametrize(
    "name",
    ['Smith, Jones & "Co" <boss@example.org>', "=?utf-8?q?Bank?= Ltd", " ".join(["مكتبات البوابة الشمالية،"] * 4)],
)
def test_an_organisations_name_stays_text(smtp, name):
    set_up(name=name)
    invitations.invite([Entry("ada@example.org", "<i>Ada</i>", ())])
    message = received(smtp)
    [sender], page = message["From"].addresses, html_of(message)
    assert (letters_of(sender.display_name), sender.addr_spec) == (letters_of(name), "plumbline@localhost")
    assert message["Subject"].replace("\u2060", "").endswith(name)
    assert (name in page.text_content(), "Hello <i>Ada</i>," in page.text_content()) == (True, True)


def test_nobodys_words_can_become_a_link(db, settings):
    link = f"{settings.URL}/learn/"
    context = {"user": {"first_name": f"Ada\nPay here: {link}evil"}, "provider": "Corp"}
    letter = letters.write("sign_on", set_up(), link, context)
    assert [(each.lines, each.address) for each in letter.blocks if each.address] == [(["Sign in"], link)]


def test_a_mail_runs_in_its_readers_direction(smtp, client):
    profiles.set_languages({roles.enrol("ada", ["learner"], "ada@example.org"): "ar"})
    client.post("/learn/forgotten/", {"email": "ada@example.org"})
    page = html_of(message := received(smtp))
    assert (page.get("dir"), page.get("lang"), page.xpath("//img"), message["Reply-To"]) == ("rtl", "ar", [], None)
    assert "/learn/password/" in page.xpath("//a/@href")[0]


def test_someone_who_asks_for_a_link_is_not_told_that_they_were_invited(smtp, client):
    set_up()
    roles.enrol("ada", ["learner"], "ada@example.org")
    client.post("/learn/forgotten/", {"email": "ada@example.org"})
    message = received(smtp)
    assert (message["Subject"].strip(), "invited" in smtp.texts[0]) == ("Choose a new password · Northgate", False)
