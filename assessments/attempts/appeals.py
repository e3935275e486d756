"""A learner asks for a person to look at a verdict. The result stands until one has."""

from uuid import UUID

import regex
from django.db import transaction

from assessments.attempts import log
from assessments.models import Attempt, Case
from coaching.core.errors import Conflict, Invalid
from coaching.core.text.lines import say

# A braille cell with no dots is a letter to Unicode, and a gap to the eye.
VISIBLE = regex.compile(r"[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{M}\u2800]")


@transaction.atomic
def appeal(attempt_id: UUID, node: str, comment: str) -> Case:
    """Opens an appeal against the verdict on a node.

    A right answer may be appealed too, since a refusal would tell what `feedback` withholds.
    """
    attempt = log.lock(attempt_id)
    graph, visit = attempt.version.graph, log.state_of(attempt).visits.get(node)
    if attempt.is_private:
        raise Conflict("practice", "Practice is not on your record, so there is nothing to appeal.")
    if attempt.status == Attempt.Status.CANCELLED:
        raise Conflict("attempt_cancelled", "A cancelled attempt has no result to appeal.")
    if attempt.status == Attempt.Status.ACTIVE and graph.feedback != "after_each":
        raise Conflict("attempt_active", "You can appeal once the attempt has ended.")
    if visit is None or visit.finding is None or not graph.by_id[node].takes_an_answer:
        raise Invalid("unknown_node", f"This attempt has no verdict on “{node}”.")
    if visit.verdict == "pending":
        raise Conflict("with_reviewer", say("A reviewer is already going to look at this answer."))
    kind = Case.Kind.APPEAL
    if attempt.cases.filter(node=node, kind=kind).exclude(status=Case.Status.WITHDRAWN).exists():
        raise Conflict("already_appealed", say("This verdict has been appealed already."))
    if not VISIBLE.search(comment):
        raise Invalid("blank_appeal", say("Say why a reviewer should look again."))
    return attempt.cases.create(
        node=node,
        kind=kind,
        reason_code=kind,
        plea=comment,
        engine_verdict=(visit.finding if visit.own_ruling else visit).verdict,
    )
