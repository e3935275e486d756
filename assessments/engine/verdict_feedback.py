"""What a trainer has written to go with a question's verdict. It may state the key, so it goes only where keys may."""

from collections.abc import Mapping

from assessments.engine.base import Spec, Text
from assessments.engine.fields.base import BaseField
from assessments.engine.state import Visit
from coaching.core.text.lines import own

# With any other reason, such as a failure of ours in practice, nobody has found the answer right or wrong.
MARKED_BY_THE_KEY = ("matches_key", "partly_matches_key", "differs_from_key", "contradicts_key", "gave_up")


class VerdictFeedback(Spec):
    general: Text | None = None
    right: Text | None = None
    partial: Text | None = None
    wrong: Text | None = None

    @property
    def texts(self) -> list[str]:
        return [text for _, text in self if text]

    def on_verdict(self, visit: Visit) -> str | None:
        if not visit.ruling and not (visit.finding and visit.finding.reason_code in MARKED_BY_THE_KEY):
            return None
        return {"correct": self.right, "partial": self.partial or self.wrong}.get(visit.verdict, self.wrong)


def fitting(feedback: VerdictFeedback, fields: Mapping[str, BaseField], visit: Visit) -> list[str]:
    """The texts that fit a visit's final verdict, from the most particular to the most general."""
    is_out_of_date = visit.had_changed_key and not visit.regraded
    if visit.verdict in ("open", "pending", "void") or is_out_of_date:
        return []
    # An unsafe answer may match the key, so what is said of wrong answers would miss the point.
    on_verdict = None if visit.unsafe else feedback.on_verdict(visit)
    # A reviewer who changes the verdict has read the answer otherwise than we did.
    is_as_read = visit.finding is not None and visit.finding.verdict == visit.verdict
    marks = visit.progress.marks if is_as_read else {}
    on_answers = [text for name, mark in marks.items() if mark.final for text in fields[name].feedback_on(mark)]
    return list(dict.fromkeys([*on_answers, *(own(text) for text in (on_verdict, feedback.general) if text)]))
