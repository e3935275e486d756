import pytest

from assessments import tasks
from assessments.attempts import old_facts
from assessments.models import Assessment, KeyChange, Version
from assessments.publishing import grounding
from assessments.studio import drafts, releasing, writing
from assessments.studio.models import Draft
from coaching.core.errors import Conflict
from documents.services import withdrawing
from tests.coaching.pages import submit, words_of
from tests.course import BOOKS, LOAN, POLICY, assessment, refusal, result, sit

SHORTER = LOAN | {"fields": {"value": LOAN["fields"]["value"] | {"expect": 14}}, "source": "kept for 14 days"}
FEWER = BOOKS | {"fields": {"value": {"type": "integer", "expect": 10}}}
SECOND_EDITION = POLICY.replace("21 days", "14 days").replace("12 books", "10 books")


@pytest.fixture
def draft(publish, trainer):
    return drafts.open_for(publish([LOAN, BOOKS]).assessment, trainer.user)


def edit(draft, user, **changes):
    draft.refresh_from_db()
    base = drafts.data_in(draft.source)
    return drafts.save(draft, user, base, base | changes)


def tab_of(draft):
    return f"/admin/plumbline_assessments/draft/{draft.pk}/publish/"


def press_publish(client, draft, **sent):
    draft.refresh_from_db()
    digest = client.get(tab_of(draft)).context.get("page_digest", "")
    return submit(client, tab_of(draft), revision=draft.revision, page_digest=digest, **sent)


def flags():
    tasks.check_editions()
    return list(KeyChange.objects.filter(status="outstanding").values_list("node", "kind"))


def test_only_what_was_seen_is_published(draft, trainer):
    saved = edit(draft, trainer.user, title="Changed")
    with pytest.raises(Conflict, match="since you looked"):
        releasing.publish(saved, trainer.user, draft.revision, grounding.ground)
    assert releasing.publish(saved, trainer.user, saved.revision, grounding.ground).number == 2


def test_a_draft_is_never_published_over_another_assessment(draft, trainer):
    stranger = Draft.objects.create(title="Library", source=writing.dump(assessment([BOOKS])))
    ended = press_publish(trainer, stranger, audience="everyone")
    assert ended.context["link"].endswith("/learn/take/library-2/")
    assert [(each.slug, each.versions.count()) for each in Assessment.objects.all()] == [
        ("library", 1),
        ("library-2", 1),
    ]
    edit(stranger, trainer.user, title="Branch library")
    assert "Published “Branch library”, version 2." in words_of(press_publish(trainer, stranger))


def test_a_second_press_of_the_first_publish_makes_nothing(add_document, trainer):
    add_document()
    draft = Draft.objects.create(title="Library", source=writing.dump(assessment()))
    releasing.publish(draft, trainer.user, 0, grounding.ground)
    with pytest.raises(Conflict, match="just been published"):
        releasing.publish(draft, trainer.user, 0, grounding.ground)
    assert Version.objects.count() == Assessment.objects.count() == 1


def test_publishing_ends_on_the_link_and_is_for_nobody_until_someone_is_chosen(publish, trainer, learner, settings):
    settings.URL = "https://training.example"
    draft = edit(drafts.create(trainer.user, "Library", ["policy"]), trainer.user, **assessment())
    ended = press_publish(trainer, draft, audience="nobody")
    assert 'value="https://training.example/learn/take/library/"' in ended.text
    assert learner.get("/api/v1/assessments/").json()["count"] == 0
    page = ended.request["PATH_INFO"]
    form = {"assign": "", "audience": "everyone", "page_digest": ended.context["audience_digest"]}
    assert "Open to every learner" in words_of(submit(trainer, page, **form))
    assert "Someone has changed who may take it" in submit(trainer, page, **form | {"audience": "nobody"}).text
    assert (learner.get("/api/v1/assessments/").json()["count"], Version.objects.count()) == (1, 1)


def test_an_unchanged_draft_makes_no_version_but_a_new_edition_does(draft, trainer, add_document):
    edit(draft, trainer.user, pass_mark="50%")
    assert "Publish version" not in words_of(trainer.get(tab_of(draft)))
    assert "so no new version was made" in words_of(press_publish(trainer, draft))
    assert Version.objects.count() == 1
    add_document(POLICY + "\nWe open at nine.\n")
    assert "Now rests on edition 2 of" in words_of(trainer.get(tab_of(draft)))
    assert "Now rests on edition 2 of" in words_of(press_publish(trainer, draft))
    assert Version.objects.count() == 2


def test_the_same_source_makes_no_version_from_the_page_and_one_for_a_program(publish, trainer):
    first = publish()
    page = f"/admin/plumbline_assessments/assessment/{first.assessment_id}/change/"
    sent = {"source": first.source, "page_digest": trainer.get(page).context["page_digest"]}
    assert "so no new version was made" in submit(trainer, page, **sent).text
    assert trainer.post("/api/v1/assessments/", assessment()).json()["version"] == 2


@pytest.fixture
def half_corrected(draft, trainer, add_document):
    """A new edition has changed both answers, and only the loan's has been corrected and published."""
    add_document(SECOND_EDITION)
    assert sorted(flags()) == [("books", "contradicted"), ("loan", "contradicted")]
    edit(draft, trainer.user, nodes=[SHORTER, BOOKS])
    shown = words_of(trainer.get(tab_of(draft)))
    assert "Right answer changed from “21 days” to “14 days”" in shown
    assert "1 still to recheck" in shown
    assert "version 2." in words_of(press_publish(trainer, draft))
    return draft


def test_one_correction_is_published_while_another_answer_stays_with_the_reviewers(half_corrected, learner, trainer):
    version = Assessment.objects.get().latest
    assert flags() == [("books", "contradicted")]
    assert {node: cited[0]["edition"] for node, cited in version.citations.items()} == {"loan": 2, "books": 1}
    assert [each.number for each in version.editions.all()] == [2]
    attempt = sit(learner, "14 days", "12")
    assert [node["verdict"] for node in result(trainer, attempt)["nodes"]] == ["correct", "pending"]
    edit(half_corrected, trainer.user, nodes=[SHORTER, FEWER])
    press_publish(trainer, half_corrected)
    assert flags() == []
    assert sorted(KeyChange.objects.values_list("node", "status")) == [("books", "corrected"), ("loan", "corrected")]


def test_a_carried_answer_stays_flagged_through_a_further_edition(half_corrected, add_document):
    add_document(SECOND_EDITION + "\nWe open at nine.\n")
    assert flags() == [("books", "contradicted")]


def test_withdrawing_the_edition_flags_the_correction_and_not_the_carried_answer(half_corrected, trainer):
    document = KeyChange.objects.first().edition.document
    withdrawing.withdraw(document, 2, trainer.user, withdrawing.preview(document, 2, trainer.user).page_digest)
    assert flags() == [("loan", "contradicted")]


def test_whoever_passes_on_a_carried_answer_is_listed_as_knowing_the_old_fact(draft, trainer, learner, add_document):
    add_document(POLICY.replace("A member can hold at most 12 books at a time.", ""))
    assert flags() == [("books", "lost")]
    press_publish(trainer, draft)
    sit(learner, "21 days", "12")
    [[attempt]] = old_facts.passed_on_old_facts(list(KeyChange.objects.all())).values()
    assert attempt.version.number == 2


def test_only_a_flagged_answer_that_is_left_as_it_was_is_carried(half_corrected, trainer):
    assert refusal(trainer.post("/api/v1/assessments/", assessment([SHORTER, BOOKS]))) == (400, "invalid_assessment")
    invented = BOOKS | {"fields": {"value": {"type": "integer", "expect": 13}}}
    edit(half_corrected, trainer.user, nodes=[SHORTER, invented])
    assert "1 thing to mend before publishing" in words_of(press_publish(trainer, half_corrected))
    assert (Version.objects.count(), flags()) == (2, [("books", "contradicted")])
