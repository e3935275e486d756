"""One word in another gender or case, and other words that differ only in their marks."""

import pytest

from tests.assessments.reading.marking import Question, cases, short


def term(language, key, **options):
    return Question("?", key, language, value={"type": "term", "expect": [key], **options})


CASES = [
    *cases(term("de", "Lagerleiter"), correct="die Lagerleiterin | des Lagerleiters | den Lagerleitern"),
    *cases(term("de", "Lagerleiter"), no_credit="die Lagerhelferin | der stellvertretenden Lagerleiterin"),
    *cases(term("de", "Lagerleiter", exact=True), no_credit="Lagerleiterin"),
    *cases(term("de", "Betriebsarzt"), correct="die Betriebsärztin | des Betriebsarztes"),
    *cases(term("de", "Datenschutzbeauftragter"), correct="die Datenschutzbeauftragte | dem Datenschutzbeauftragten"),
    *cases(term("de", "Miete"), no_credit="Mieter"),
    *cases(
        term("fr", "directeur général"), correct="la directrice générale", no_credit="la directrice générale adjointe"
    ),
    *cases(term("fr", "infirmier"), correct="l'infirmière", no_credit="l'infirmerie"),
    *cases(term("es", "jefe de almacén"), correct="la jefa de almacén", no_credit="la jefa de cocina"),
    *cases(term("es", "cartero"), no_credit="la cartera"),
    *cases(term("es", "puerto"), no_credit="la puerta"),
    *cases(term("pt", "coordenador"), correct="a coordenadora | os coordenadores", no_credit="a coordenadora adjunta"),
    *cases(term("vi", "cá"), correct="cá | CÁ", no_credit="cà | cả", clarify="ca"),
    *cases(term("vi", "hòa giải", exact=True), correct="hoà giải", no_credit="hóa giải"),
    *cases(term("cs", "být"), no_credit="byt"),
    *cases(term("it", "caffè"), correct="caffè | caffi"),
    *cases(term("it", "papà"), no_credit="papa"),
    *cases(term("el", "αποθήκη"), correct="ΑΠΟΘΗΚΗ | αποθηκη"),
    *cases(term("es", "año", exact=True), correct="Año", no_credit="ano"),
    *cases(term("pl", "sąd", exact=True), correct="sąd", no_credit="sad"),
    *cases(
        Question("?", "", "vi", value={"type": "choice", "options": ["má", "mà", "bút"], "expect": "mà"}),
        correct="mà",
        incorrect="má",
        clarify="ma | bùt",
    ),
    *cases(
        Question("?", "brýle, přilba", "cs", value={"type": "list", "expect": ["brýle", "přilba"]}),
        correct="brýle, přilba",
        clarify="bryle, prilba",
    ),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_a_word_is_credited_in_its_own_forms_only(question, wanted, text):
    assert question.gives(wanted, text), question.outcome(text)
