"""Opening a citation for a learner, at its page or section.

A source may be the trainer's answer sheet. So a learner opens only what they were shown, and no more of the document
than that, unless the trainer has opened it to them through a programme or through practice.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypedDict
from uuid import UUID

from django.contrib.auth.models import User

from assessments.attempts import disclosure, lifecycle, sittings
from assessments.attempts.records import Result
from assessments.models import Version
from assessments.practice import asking, feedback, retries, sets
from coaching.core.errors import Conflict, NotFound, Problem
from coaching.core.text.lines import say
from coaching.programmes import reading
from documents.models import Edition
from documents.services.citations import Citation
from documents.services.viewer import LearnersViewer, ShownPage


class Opened(TypedDict):
    html: str
    marked: bool
    notes: list[str]
    # The programme in which they can read all of it.
    programme: str | None


def open_for(learner: User, cited: Citation, attempt_id: UUID | None) -> Opened:
    slug = cited["document"]
    shown = list(_citations_in(_result_for(learner, attempt_id))) if attempt_id else []
    programme, can_ask = reading.programme_with(learner, slug), _can_ask(learner, slug)
    edition = Edition.objects.ready().filter(document__slug=slug, number=cited["edition"]).first()
    known = next((each for each in shown if _is_the_same(each, cited)), None)
    if edition and not attempt_id and can_ask:
        known = asking.citation_of(edition, cited["page"], cited["text"])
    if edition is None or known is None or not (known["text"] or programme):
        raise NotFound("unknown_citation", say("That passage is not open to you."))
    if any(slug in sitting.version.graph.documents for sitting in sittings.of(learner)):
        raise Conflict("attempt_active", say("You can open this when you have finished your attempt."))
    viewer = LearnersViewer(edition, offers_original=bool(programme))
    pages = viewer.at_passage(known["page"], known["text"], known.get("section", ""), only_its_section=True)
    if not (programme or can_ask) and _tell_other_keys(pages, edition, shown):
        return Opened(html="", marked=False, notes=[say("The rest of this page is not open to you.")], programme=None)
    is_marked = any(page.is_marked for page in pages)
    notes = [say("The passage can't be marked on the page.")] if known["text"] and not is_marked else []
    if edition.document.editions.ready().filter(number__gt=edition.number).exists():
        notes.append(say("There is a newer edition than this."))
    return Opened(html=viewer.html_of(pages) if pages else "", marked=is_marked, notes=notes, programme=programme)


def _result_for(learner: User, attempt_id: UUID) -> Result:
    attempt = lifecycle.get_attempt(learner, attempt_id, own=True)
    if attempt.is_practice:
        sets.check_usable(learner, attempt)
        return feedback.result_of(attempt)
    if attempt.is_retry:
        retries.check_usable(learner, attempt)
    return disclosure.learner_result(attempt)


def _citations_in(result: Result) -> Iterator[Citation]:
    for node in result["nodes"]:
        yield from node["grounding"]["citations"] if node["grounding"] else ()
        yield from (goal["citation"] for goal in node["missed"] if goal["citation"])


def _is_the_same(shown: Citation, asked: Citation) -> bool:
    """Two withheld passages of one page differ only in their headings."""
    return all(shown.get(key) == value for key, value in asked.items())


def _can_ask(learner: User, slug: str) -> bool:
    with suppress(Problem):
        return slug in asking.documents_for(learner)
    return False


def _tell_other_keys(pages: list[ShownPage], edition: Edition, shown: list[Citation]) -> bool:
    """Whether they hold a passage that some assessment's key rests on, and that the learner has not been shown."""
    versions = Version.objects.newest().filter(editions__document=edition.document_id)
    cited = (each for stored in versions.values_list("citations", flat=True) for of in stored.values() for each in of)
    others = {each["text"] for each in cited if each["document"] == edition.document.slug}
    unseen = [text for text in others if not any(text in each["text"] for each in shown)]
    return any(page.holds_any(unseen) for page in pages)
