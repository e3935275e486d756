import re

from coaching.core.text.plain import sentences

OPENING_VERB = re.compile(r"^(?:is|are|do|does|can|may|must|should|will) ", re.I)


def claim_of(question: str) -> str:
    """Turns a yes-or-no question into the claim that it asks about, by dropping its opening verb and question mark."""
    asking = [sentence for sentence in sentences(question) if sentence.endswith("?")] or [question]
    return OPENING_VERB.sub("", asking[-1]).rstrip("?")
