"""The kinds of event, and what each says. None holds a learner's answers or a key."""

from dataclasses import dataclass

from rest_framework import serializers

from assessments.api.lms_ids import LmsIdsField
from assessments.models import Attempt, Case, KeyChange
from assessments.models.people import public_id
from coaching.core.web.views import Serializer
from coaching.programmes.api.serializers import CertificateSerializer


class LearnerField(serializers.CharField):
    def __init__(self, source: str | None = None, **options: object) -> None:
        super().__init__(source=source, help_text="A portal's id, or else a user name.")

    def to_representation(self, value: object) -> str:
        return public_id(value)  # type: ignore[arg-type]


class AttemptEventSerializer(Serializer):
    attempt = serializers.UUIDField(source="pk")
    learner = LearnerField()
    email = serializers.CharField(source="learner.email")
    lms_ids = LmsIdsField("learner_id")
    assessment = serializers.CharField(source="assessment.slug")
    version = serializers.IntegerField(source="version.number")
    purpose = serializers.ChoiceField([Attempt.Purpose.REAL.value, Attempt.Purpose.UPDATE.value])
    status = serializers.ChoiceField(Attempt.Status.values)
    outcome = serializers.CharField()
    passed = serializers.BooleanField(allow_null=True)
    score = serializers.FloatField()
    max_score = serializers.FloatField()
    revision = serializers.IntegerField(help_text="Events may arrive out of order. The highest is the latest.")


class CaseEventSerializer(Serializer):
    case = serializers.IntegerField(source="pk")
    attempt = serializers.UUIDField(source="attempt_id")
    assessment = serializers.CharField(source="attempt.assessment.slug")
    node = serializers.CharField()
    kind = serializers.ChoiceField(Case.Kind.values)
    reason_code = serializers.CharField()


class UnsafeEventSerializer(Serializer):
    attempt = serializers.UUIDField(source="attempt_id")
    learner = LearnerField("attempt.learner")
    email = serializers.CharField(source="attempt.learner.email")
    lms_ids = LmsIdsField("attempt.learner_id")
    assessment = serializers.CharField(source="attempt.assessment.slug")
    node = serializers.CharField()


class EnrolmentSerializer(Serializer):
    learner = LearnerField("enrolment.learner")
    email = serializers.CharField(source="enrolment.learner.email")
    lms_ids = LmsIdsField("enrolment.learner_id")
    programme = serializers.CharField(source="enrolment.programme.slug")


class CompletionEventSerializer(EnrolmentSerializer):
    completed_on = serializers.DateField()
    certificate = serializers.CharField(source="code")


class OverdueEventSerializer(EnrolmentSerializer):
    due_on = serializers.DateField(source="next_date")
    status = serializers.ChoiceField(["overdue", "expired"])


class CertificateEventSerializer(EnrolmentSerializer):
    certificate = CertificateSerializer()


class BrokenKeySerializer(Serializer):
    node = serializers.CharField()
    kind = serializers.ChoiceField(KeyChange.Kind.values)


class KeysEventSerializer(Serializer):
    document = serializers.CharField(source="edition.document.slug")
    edition = serializers.IntegerField(source="edition.number")
    assessment = serializers.CharField(source="assessment.slug")
    keys = BrokenKeySerializer(many=True)


class TestEventSerializer(Serializer):
    webhook = serializers.IntegerField(source="pk")


@dataclass(frozen=True)
class Kind:
    meaning: str
    serializer: type[Serializer]


EVENTS = {
    "attempt.finished": Kind("An attempt has ended. Its result may still wait for a reviewer.", AttemptEventSerializer),
    "result.changed": Kind("A ruling or a regrade has changed an ended attempt's result.", AttemptEventSerializer),
    "case.opened": Kind("Something waits for a reviewer.", CaseEventSerializer),
    "answer.unsafe": Kind("A reviewer has found an answer unsafe or dishonest.", UnsafeEventSerializer),
    "programme.completed": Kind("Someone has completed or renewed a programme.", CompletionEventSerializer),
    "programme.overdue": Kind("Someone has missed a date, or their certificate has expired.", OverdueEventSerializer),
    "certificate.issued": Kind("A certificate has been issued.", CertificateEventSerializer),
    "certificate.revoked": Kind("A certificate has been revoked.", CertificateEventSerializer),
    "keys.broken": Kind("A new edition no longer supports some of an assessment's keys.", KeysEventSerializer),
}
TEST = "webhook.test"
ALL = EVENTS | {TEST: Kind("An operator has asked for a test.", TestEventSerializer)}
