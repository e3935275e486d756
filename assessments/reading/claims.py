import re

from coaching.core.text import sentences

OPENING_VERB = re.compile(r"^(?:is|are|do|does|can|may|must|should|will) ", re.I)


def claim_of(question: str) -> str:
    """Without its opening verb and question mark, a yes-or-no question reads as the claim that it asks about."""
    asking = [sentence for sentence in sentences(question) if sentence.endswith("?")] or [question]
    return OPENING_VERB.sub("", asking[-1]).rstrip("?")
