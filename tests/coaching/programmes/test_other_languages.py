import re

from pypdfium2 import PdfDocument

from tests.coaching.programmes.campaign import certificate, complete

ENGLISH = re.compile(r"\b(?:the|your|you|is|on|completed|hello|due|valid|read|passed)\b", re.I)


def test_mail_and_certificates_are_in_the_learners_language(campaign, post, client):
    ada = campaign.person("ada", language="de")
    assert campaign.put("bo", language="Elvish").json()["code"] == "unknown_language"
    campaign.assign()
    sent = post()
    complete(ada)
    sent += post()
    assert len(sent) == 3 and "31. Januar 2027" in sent[0].body
    pdf = next(content for each in sent for name, content, _ in each.attachments if name.endswith(".pdf"))
    texts = [PdfDocument(pdf)[0].get_textpage().get_text_range(), *(each.subject + each.body for each in sent)]
    assert [ENGLISH.findall(text) for text in texts] == [[]] * 4
    page = client.get(certificate(ada)["url"], headers={"Accept-Language": "ar-EG,en;q=0.5"})
    assert '<html lang="ar" dir="rtl">' in page.text and "This certificate" not in page.text
