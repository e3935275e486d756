import string
from html import unescape

import pytest
from django.contrib.postgres.search import SearchQuery

from assessments.attempts import log, replaying
from assessments.engine.events import Observed
from assessments.evaluation.fitting.multilingual import points_in
from assessments.insight import regrading
from assessments.models import Assessment, Attempt
from assessments.studio import drafts
from coaching.core.errors import Invalid
from coaching.core.text import lines
from documents import encoders
from documents.services import languages, search
from tests import catalogues
from tests.assessments.translated import ARABIC, GERMAN, NODES, WHO
from tests.course import BOOKS, FOOD, LOAN, WAIVER, form_in, refusal, result, sit, strict


def sit_in(language, client, *texts):
    assert client.post("/api/v1/attempts/", {"assessment": "library", "language": language}).status_code == 201
    return sit(client, *texts)


def verdicts(client, attempt):
    return [node["verdict"] for node in result(client, attempt)["nodes"]]


@pytest.fixture(scope="module")
def said():
    return catalogues.said()


@pytest.mark.parametrize("language", lines.LANGUAGES[1:])
def test_a_catalogue_words_every_line_with_its_values(language, said):
    def values(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}

    catalogue = lines.catalogue(language)
    for wanted in (each for each in said if each.id):
        found = catalogue.get(wanted.id)
        assert found and found.auto_comments == wanted.auto_comments, f"Run `make lines`: {wanted.id}"
        assert not found.pluralizable or len(found.string) == catalogue.num_plurals
        for words in found.string if found.pluralizable else [found.string]:
            english = values(wanted.id[1] if found.pluralizable else wanted.id)
            assert words and english - {"count"} <= values(words) <= english, wanted.id


def test_polish_has_its_plurals():
    with lines.speaking("pl"):
        said = [lines.say_count("{count} hour", "{count} hours", count) for count in (2, 5, 22, 112)]
    assert said == ["2 godziny", "5 godzin", "22 godziny", "112 godzin"]


def test_a_translation_is_marked_by_the_one_key_and_replays(publish, learner, client_for):
    version = publish(NODES, translations={"de": GERMAN}, feedback="at_end")
    assert not [each for each in version.warnings if "translated" in each]
    assert sit_in("de-AT", learner, "drei Wochen")["reply"]["options"] == ["jede Aushilfe", "die Bibliotheksleitung"]
    attempt = sit(learner, "die Bibliotheksleitung", "der Chefbibliothekar", "Weil die Krümel Insekten anziehen")
    nodes = result(learner, attempt)["nodes"]
    assert (attempt["language"], attempt["title"], verdicts(learner, attempt)) == ("de", "Bibliothek", ["correct"] * 4)
    assert [node["answer"]["value"] for node in nodes[:3]] == [21, "the head librarian", "head librarian"]
    assert "crumbs attract insects" in nodes[3]["grounding"]["citation"]["text"]
    assert not replaying.replay(attempt["id"]).differences
    other = client_for("other", "learner")
    attempt = sit_in("de", other, "30 Tage", "A", "Ich weiß es nicht", "Ich weiß es nicht")
    told = " ".join(node["reason"] for node in result(other, attempt)["nodes"])
    assert all(key in told for key in ("21 Tage", "die Bibliotheksleitung", "Krümel locken Insekten an"))
    assert (
        refusal(other.post("/api/v1/attempts/", {"assessment": "library", "language": "it"}))[1] == "unknown_language"
    )


def test_publishing_names_what_is_not_translated_and_an_untranslated_key_fails_nobody(publish, learner):
    version = publish([WAIVER], translations={"de": {WAIVER["ask"]: GERMAN[WAIVER["ask"]]}})
    assert "Not translated into “de”, and so left as it is: “Library”, “head librarian”." in version.warnings
    attempt = sit_in("de", learner, "jeder Mitarbeiter der Bibliothek")
    while attempt["status"] == "active":
        attempt = sit(learner, "der Leiter")
    assert verdicts(learner, attempt) == ["pending"]
    with pytest.raises(Invalid, match="“de”, node “who”: two `options` are the same"):
        publish([WHO], translations={"de": {"any clerk": "Chef", "the head librarian": "Chef"}})


def test_a_regrade_reads_the_answer_in_its_own_language(publish, learner):
    publish(
        [WAIVER | {"fields": {"value": {"type": "term", "expect": "member"}}}],
        translations={"de": {"member": "Mitglied"}},
    )
    attempt = sit_in("de", learner)
    while attempt["status"] == "active":
        attempt = sit(learner, "die Bibliotheksleitung")
    publish([WAIVER], translations={"de": GERMAN})
    regrading.Regrade(Assessment.objects.get(), True, False).run()
    assert verdicts(learner, attempt) == ["correct"]


def test_an_answer_in_another_language_is_never_marked_wrong_and_loads_no_model(publish, learner, monkeypatch):
    monkeypatch.setattr(encoders, "multilingual", pytest.fail)
    publish([LOAN, WAIVER, FOOD])
    for text in (
        "3 Wochen",
        "chef de service",
        "1.500 horas",
        "Weil Krümel Insekten anlocken",
        "لأن الفتات يجذب الحشرات",
    ):
        attempt = sit(learner)
        while attempt["status"] == "active":
            attempt = sit(learner, text)
        loan, waiver, food = verdicts(learner, attempt)
        # A figure is no name in any language, so standing by it as one is wrong.
        assert {loan, food, *([] if text == "1.500 horas" else [waiver])} <= {"pending", "correct"}, text
    assert verdicts(learner, sit(learner, "i recon its 30 days", "skip", "skip"))[0] == "incorrect"


def test_a_spanish_quiz_on_an_english_handbook_is_marked_explained_and_cited(publish, learner):
    nodes = [
        strict("dias", "¿Cuánto tiempo se puede tener un libro?", {"type": "number", "unit": "day", "expect": 21}),
        strict("quien", "¿Quién puede perdonar una multa?", {"type": "term", "expect": "bibliotecario jefe"}),
        strict(
            "comida",
            "¿Por qué no se puede comer en la sala?",
            {"type": "explanation", "expect": ["Las migas atraen insectos"]},
        ),
    ]
    assert "have not been measured in “es”" in " ".join(publish(nodes, language="es", feedback="at_end").warnings)
    attempt = sit(learner, "30 días", "el bibliotecario jefe", "Porque las migas de la comida atraen a los insectos")
    marked = result(learner, attempt)["nodes"]
    assert [node["verdict"] for node in marked] == ["incorrect", "correct", "correct"]
    assert "21 días" in marked[0]["reason"] and "Expected" not in marked[0]["reason"]
    for node, words in zip(marked, ("21 days", "head librarian", "crumbs"), strict=True):
        assert words in node["grounding"]["citation"]["text"]
    heard = [each for each in log.read(Attempt.objects.get()) if isinstance(each, Observed)][-1]
    [point] = heard.observations.readings["value"].points
    assert marked[2]["probability"] <= point.chance < point.probability


def test_a_german_handbook_is_searched_by_its_own_stems(add_document):
    sections = {
        "Ausleihe": "Ein Mitglied darf die Bücher für drei Wochen behalten, und dann muss es sie zurückgeben.",
        "Lesesaal": "Im Lesesaal ist das Essen nicht erlaubt, weil die Krümel auch Insekten anlocken.",
    }
    edition = add_document("".join(f"# {name}\n\n{text * 3}\n\n" for name, text in sections.items()), slug="ordnung")
    assert languages.configs_of([edition.pk]) == {"german"}
    assert edition.chunks.filter(own_words=SearchQuery("Buch", config="german")).exists()
    for query, heading in (("Wie lange kann ich ein Buch haben?", "Ausleihe"), ("Can I have lunch there?", "Lesesaal")):
        assert search.best_passages(query, [edition.pk], 1)[0].heading == heading
    others = [
        " ".join(ARABIC.values()),
        "Książkę można wypożyczyć na trzy tygodnie, później należy ją zwrócić.",
        "Part | Price\nBolt M6 | 4",
    ]
    assert list(map(languages.config_for, others)) == ["arabic", "simple", "english"]


def test_two_translators_keep_each_others_work(publish, trainer):
    draft = drafts.open_for(publish([LOAN, BOOKS]).assessment, trainer.user)
    page = f"/admin/plumbline_assessments/draft/{draft.pk}/languages/"
    assert "Choose a language from the list" in trainer.post(page, {"language": "Klingon"}, "multipart").text
    shown = form_in(trainer.post(page, {"language": "de"}, "multipart", follow=True))
    for now in (["Bibliothek", "", ""], ["", "Wie lange? | Bis wann?", ""]):
        assert trainer.post(page, shown | {"now": now}, "multipart").status_code == 302
    clash = trainer.post(page, shown | {"now": ["Bücherei", "", ""]}, "multipart")
    assert "also changed" in clash.text and "Bücherei" in unescape(clash.text)
    draft.refresh_from_db()
    assert drafts.data_in(draft.source)["translations"] == {
        "de": {"Library": "Bibliothek", LOAN["ask"]: ["Wie lange?", "Bis wann?"]}
    }


def test_a_reference_answer_is_split_at_its_points():
    reference = "Vorab ein Hinweis. Man grüßt z.B. Gäste (0.5 P) und fragt nach (0,5 P). Mehr nicht."
    assert points_in(reference) == ["Man grüßt z.B. Gäste", "und fragt nach"]
