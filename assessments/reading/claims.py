"""How a claim about an answer is put to an entailment model."""

import re

from coaching.core.text.plain import sentences
from documents.encoders.runtime import ANSWER_MARK, Entailer, Entailment

OPENING_VERB = re.compile(r"^(?:is|are|do|does|can|may|must|should|will) ", re.I)
# An answer often leans on its question ("It would leak"), so a model reads the question's last words before it.
QUESTION_WORDS = 45


def claim_of(question: str) -> str:
    """Turns a yes-or-no question into the claim that it asks about, by dropping its opening verb and question mark."""
    asking = [sentence for sentence in sentences(question) if sentence.endswith("?")] or [question]
    return OPENING_VERB.sub("", asking[-1]).rstrip("?")


def lead_of(question: str) -> str:
    return " ".join(question.split()[-QUESTION_WORDS:])


def ask(reader: Entailer, question: str, answer: str, claim: str) -> Entailment:
    """Has the second reader judge a claim about an answer. With the question, a fragment is read as its answer."""
    return reader.judge([(f"Question: {lead_of(question)} {ANSWER_MARK} {answer}", claim)])[0]


def says(wording: str) -> str:
    return f"The answer says: {wording}"
