from celery import shared_task

from assessments.practice import asking
from coaching.core.background import remote
from documents.encoders import model_queue


@shared_task(name="assessments.ask_documents")
def answer_question(address: str, question: str, edition_ids: list[int]) -> None:
    with model_queue.shared(address):
        remote.answer(address, lambda: asking.passages_for(question, edition_ids))
