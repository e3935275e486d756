import pytest

from assessments.reading.languages import models_for
from assessments.reading.message import Message
from assessments.reading.talk.consent import read_consent

REPLIES = {
    "de": ("Ja, gerne | ja, das passt so", "ja, aber erst morgen | das passt so nicht | ich weiß es noch nicht"),
    "fr": ("oui, c'est très bien | d'accord", "oui, mais pas lundi | ce n'est pas correct | je ne sais pas encore"),
    "es": ("sí, perfecto | de acuerdo, gracias", "sí, pero no el lunes | no es así | todavía no lo sé"),
    "pt": ("sim, perfeito | está certo, obrigado", "sim, mas não na segunda | não está bem | ainda não sei"),
    "pl": ("tak, super | zgadza się, dziękuję", "tak, ale nie jutro | to się nie zgadza | jeszcze nie wiem"),
    "ar": ("نعم، ممتاز | نعم، موافق", "نعم لكن ليس غدًا | هذا غير صحيح | لا أعرف بعد"),
}


@pytest.mark.parametrize("language", REPLIES)
def test_only_an_explicit_yes_is_consent_in_any_language(language):
    yeses, others = (texts.split(" | ") for texts in REPLIES[language])
    models = models_for(language)
    assert [text for text in yeses + others if read_consent(Message.of(text, language), models) == "yes"] == yeses
