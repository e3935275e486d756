"""What the routes for programmes take and give."""

from datetime import date
from typing import get_args

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from assessments.api.serializers import CitationSerializer
from assessments.models.people import display_name, public_id
from coaching.accounts.profiles import manager_of
from coaching.core.web.views import Serializer
from coaching.programmes import consequences, exports, matrix
from coaching.programmes.certificates import GROUNDS
from coaching.programmes.models import ProgrammeAssignment, Standing
from coaching.programmes.models.definitions import DAYS_AFTER, DAYS_BEFORE
from coaching.programmes.models.standings import LASTING, STATUSES
from coaching.programmes.progress import StepState

KINDS = ["read", "pass"]


def _days(default: tuple[int, ...]) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(min_value=0, max_value=365), default=list(default))


class StepSerializer(Serializer):
    kind = serializers.ChoiceField(KINDS)
    slug = serializers.SlugField(max_length=100, help_text="Of the document or the assessment.")
    acknowledgement = serializers.CharField(max_length=1000, allow_blank=True, default="")
    waits = serializers.BooleanField(default=True, help_text="It opens once the steps before it are done.")


class Slugs(serializers.ListField):
    child = serializers.SlugField(max_length=100)

    def to_representation(self, data: object) -> list[str]:
        return [each.slug for each in data.all()]  # type: ignore[attr-defined]


class ProgrammeSerializer(Serializer):
    slug = serializers.CharField(read_only=True)
    title = serializers.CharField(max_length=200)
    description = serializers.CharField(max_length=5000, allow_blank=True, default="")
    steps = StepSerializer(many=True)
    requires = Slugs(max_length=50, default=list)
    valid_months = serializers.IntegerField(min_value=1, max_value=120, allow_null=True, default=None)
    renew_days = serializers.IntegerField(min_value=0, max_value=365, default=30)
    counts_earlier_passes = serializers.BooleanField(default=True)
    remind_before = _days(DAYS_BEFORE)
    remind_after = _days(DAYS_AFTER)


class AssignSerializer(Serializer):
    groups = serializers.ListField(child=serializers.CharField(max_length=100), max_length=500, default=list)
    learners = serializers.ListField(child=serializers.CharField(max_length=254), max_length=20_000, default=list)
    due_on = serializers.DateField(allow_null=True, default=None)
    due_days = serializers.IntegerField(allow_null=True, default=None, help_text="From joining the group.")


class AssignmentSerializer(Serializer):
    id = serializers.IntegerField()
    group = serializers.CharField(source="cohort.name", allow_null=True)
    learner = serializers.SerializerMethodField()
    due_on = serializers.DateField(allow_null=True)
    due_days = serializers.IntegerField(allow_null=True)

    def get_learner(self, assignment: ProgrammeAssignment) -> str | None:
        return public_id(assignment.learner) if assignment.learner else None


class PreviewSerializer(Serializer):
    preview = serializers.BooleanField(default=False, help_text="Say what it would do to people, and change nothing.")


class AffectedSerializer(Serializer):
    learner = serializers.SerializerMethodField()
    due_on = serializers.DateField(allow_null=True)

    def get_learner(self, affected: consequences.Affected) -> str:
        return public_id(affected.learner)


class EffectSerializer(Serializer):
    kind = serializers.ChoiceField(list(consequences.WORDS))
    programme = serializers.CharField(source="programme.slug")
    summary = serializers.CharField()
    people = AffectedSerializer(many=True)


class ConsequencesSerializer(Serializer):
    consequences = EffectSerializer(many=True)


class RevocationSerializer(Serializer):
    reason = serializers.CharField(max_length=2000, help_text="The learner is told it. The public page leaves it out.")


class WhoSerializer(Serializer):
    learner = serializers.CharField(max_length=254, help_text="A portal's id, a user name or an address.")


class ExemptionSerializer(WhoSerializer):
    until = serializers.DateField(allow_null=True, default=None, help_text="The last day. Null for no end.")
    reason = serializers.CharField(max_length=2000)


class ExtensionSerializer(WhoSerializer):
    until = serializers.DateField(help_text="The new due date.")
    reason = serializers.CharField(max_length=2000)


class ChangeSerializer(Serializer):
    node = serializers.CharField()
    old = CitationSerializer()
    new = CitationSerializer()


class RecipientSerializer(Serializer):
    learner = serializers.CharField()
    changes = ChangeSerializer(many=True)


class SendUpdateSerializer(Serializer):
    due_on = serializers.DateField()
    sent = serializers.IntegerField(read_only=True)


class WhoseSerializer(Serializer):
    programme = serializers.CharField(required=False)
    learner = serializers.CharField(required=False)


class ScopeSerializer(WhoseSerializer):
    group = serializers.CharField(required=False)
    manager = serializers.CharField(required=False)
    status = serializers.ChoiceField(list(matrix.FILTERS), required=False)
    on = serializers.DateField(required=False, help_text="As things stood at the end of this day.")


class ExportSerializer(ScopeSerializer):
    type = serializers.ChoiceField(exports.TYPES, default="csv")


class TeamStandingSerializer(Serializer):
    learner = serializers.SerializerMethodField()
    name = serializers.SerializerMethodField()
    programme = serializers.CharField(source="programme.slug")
    title = serializers.CharField(source="programme.title")
    status = serializers.ChoiceField(list(STATUSES))
    cause = serializers.ChoiceField(list(LASTING), allow_null=True, help_text="A status that a date has hidden.")
    compliant = serializers.BooleanField(source="is_compliant", allow_null=True, help_text="Null if exempt, or left.")
    due_on = serializers.DateField(source="next_date", allow_null=True)
    valid_until = serializers.SerializerMethodField()

    def get_learner(self, standing: Standing) -> str:
        return public_id(standing.learner)

    def get_name(self, standing: Standing) -> str:
        return display_name(standing.learner)

    def get_valid_until(self, standing: Standing) -> date | None:
        return standing.certificate.expires_on if standing.certificate else None


@extend_schema_serializer(component_name="Compliance")
class StandingSerializer(TeamStandingSerializer):
    manager = serializers.SerializerMethodField()
    certificate = serializers.CharField(source="certificate.code", allow_null=True)
    revoked_later = serializers.DateTimeField(source="certificate.revoked_at", allow_null=True)

    def get_manager(self, standing: Standing) -> str | None:
        return public_id(manager) if (manager := manager_of(standing.learner)) else None


class EditionSerializer(Serializer):
    document = serializers.CharField()
    edition = serializers.IntegerField()
    sha256 = serializers.CharField()


class GroundSerializer(Serializer):
    kind = serializers.ChoiceField(list(GROUNDS))
    title = serializers.CharField()
    summary = serializers.CharField()
    on = serializers.DateField()
    attempt = serializers.UUIDField(allow_null=True)
    attempt_number = serializers.IntegerField(default=None, allow_null=True, help_text="Which try the pass came on.")
    version = serializers.IntegerField(allow_null=True)
    editions = EditionSerializer(many=True)


class CertificateSerializer(Serializer):
    code = serializers.CharField()
    url = serializers.CharField(help_text="Its public page.")
    pdf = serializers.CharField()
    name = serializers.CharField()
    title = serializers.CharField()
    status = serializers.ChoiceField(["valid", "expired", "revoked"])
    completed_on = serializers.DateField()
    expires_on = serializers.DateField(allow_null=True)
    revoked_on = serializers.DateField(allow_null=True)
    revoked_because = serializers.CharField()
    trainers_reason = serializers.CharField(help_text="Blank unless a trainer revoked it.")
    update_due_on = serializers.DateField(allow_null=True)
    grounds = GroundSerializer(many=True)


class OwnStepSerializer(Serializer):
    kind = serializers.ChoiceField(KINDS)
    slug = serializers.CharField()
    title = serializers.CharField()
    state = serializers.ChoiceField(get_args(StepState))
    done_at = serializers.DateTimeField(allow_null=True)
    attempt = serializers.UUIDField(allow_null=True)


class OwnProgrammeSerializer(Serializer):
    slug = serializers.CharField()
    title = serializers.CharField()
    description = serializers.CharField()
    status = serializers.ChoiceField(list(STATUSES))
    due_on = serializers.DateField(allow_null=True)
    exempt_until = serializers.DateField(allow_null=True)
    renews_at = serializers.DateTimeField(allow_null=True)
    requires = serializers.ListField(child=serializers.CharField(), help_text="Titles of programmes to complete first.")
    steps = OwnStepSerializer(many=True)
    certificate = CertificateSerializer(allow_null=True)


class OwnUpdateSerializer(Serializer):
    id = serializers.IntegerField()
    assessment = serializers.CharField()
    title = serializers.CharField()
    due_on = serializers.DateField()
    changes = ChangeSerializer(many=True)
    state = serializers.ChoiceField(["to_do", "under_way", "waiting"])
    attempt = serializers.UUIDField(allow_null=True)


class TrainingSerializer(Serializer):
    today = serializers.DateField(help_text="In the learner's time zone.")
    time_zone = serializers.CharField(help_text="Blank if they have none of their own.")
    is_manager = serializers.BooleanField()
    programmes = OwnProgrammeSerializer(many=True)
    updates = OwnUpdateSerializer(many=True)


class ZoneSerializer(Serializer):
    time_zone = serializers.CharField(max_length=64)


class ReadSerializer(Serializer):
    edition = serializers.IntegerField(help_text="The edition that was shown.")
    acknowledgement = serializers.CharField(allow_blank=True, default="", help_text="The words that were agreed to.")


class ReadPageSerializer(Serializer):
    page = serializers.IntegerField(source="number")
    text = serializers.CharField()


class BlockSerializer(Serializer):
    text = serializers.CharField(required=False)
    is_heading = serializers.BooleanField(required=False)
    rows = serializers.ListField(child=serializers.ListField(child=serializers.CharField()), required=False)


class ToReadSerializer(Serializer):
    title = serializers.CharField(source="step.title")
    edition = serializers.IntegerField(source="edition.number")
    acknowledgement = serializers.CharField(source="step.acknowledgement")
    done = serializers.BooleanField(source="is_done")
    pages = ReadPageSerializer(source="edition.pages", many=True)
    blocks = BlockSerializer(many=True, help_text="The same text as headings, paragraphs and tables.")
    html = serializers.CharField(help_text="The document as it looks, sanitised. Its pictures' addresses run out.")
    original = serializers.CharField(
        source="viewer.original",
        allow_null=True,
        help_text="The file's address, likewise. Null unless something in it can't be shown and nothing is hidden.",
    )
