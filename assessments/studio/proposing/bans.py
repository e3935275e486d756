"""The bans that stand near a question's passage, each turned into the thing that must not be said."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from documents import encoders
from documents.services.languages import models_for_editions
from documents.services.passages import most_like, sentences_near

SHOWN = 6
TO_THE_END_OF_ITS_CLAUSE = r"(.+?)(?=[.;!]|,? (?:and|but) (?:never|do not|don.t)\b|$)"
# Each is a way to put a ban in English, with the same words once the ban is lifted.
LIFTED = {
    r"^(?:nobody|no[ -]one) (?:may|can|must|should) ": r"Someone can \1",
    r"^([^,]+?) (?:(?:must|may|should|shall|can) ?(?:not|never)|(?:must|should|ca)n.t) ": r"\1 can \2",
    r"^([^,]+? (?:is|are)) (?:not|never) (?=allowed|permitted|to )": r"\1 \2",
    r"(?:^|(?<=, )|(?<=\band )|(?<=\bbut ))(?:never|do not|don.t) ": r"\1",
}


def acts_banned_by(sentence: str) -> list[str]:
    text = sentence.lstrip("-*• ")
    for ban, act in LIFTED.items():
        if found := [each.expand(act) for each in re.finditer(ban + TO_THE_END_OF_ITS_CLAUSE, text, re.I)]:
            return [each[:1].upper() + each[1:] for each in found]
    return []


def bans_near(text: str, edition_ids: Sequence[int]) -> list[dict[str, Any]]:
    models = models_for_editions(edition_ids, encoders.usual())
    near = sentences_near(models.embedder.embed([text]), edition_ids, models)
    bans = most_like(text, [each for each in near if acts_banned_by(each.text)], models)
    return [asdict(ban) | {"act": act} for ban in bans for act in acts_banned_by(ban.text)][:SHOWN]
