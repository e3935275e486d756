"""What the routes for assessments and attempts take and give."""

import json
from typing import Any, cast, get_args

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from assessments.engine.base import Verdict
from assessments.engine.events import Readiness
from assessments.engine.mood import MOODS
from assessments.engine.observations import Rule
from assessments.engine.scoring import OutcomeName
from assessments.models import Attempt, Case, Version
from assessments.models.people import public_id
from assessments.publishing import versions
from coaching.core.web.views import Serializer
from documents.services.citations import Citation, PageName, Places

MAX_CONTEXT_CHARACTERS = 10_000


@extend_schema_serializer(component_name="AssessmentShape")
class AssessmentSerializer(Serializer):
    slug = serializers.CharField()
    title = serializers.CharField(help_text="In the language of `Accept-Language`, if it has been translated.")
    languages = serializers.DictField(child=serializers.CharField(), help_text="Their names by code, its own first.")
    attempts_left = serializers.IntegerField(allow_null=True, help_text="For the caller. Null if there is no limit.")
    time_limit_minutes = serializers.FloatField(allow_null=True, help_text="With any more time granted to the caller.")
    fewest_questions = serializers.IntegerField(help_text="On the shortest path. A conversation counts as one.")
    most_questions = serializers.IntegerField(help_text="On the longest path.")
    conversations = serializers.IntegerField(help_text="The most role-plays, guided talks and intakes among them.")
    usual_minutes = serializers.IntegerField(help_text="From real attempts if there are enough, or else an estimate.")
    pass_mark = serializers.FloatField(allow_null=True, help_text="From 0 to 1. Null if nothing earns points.")
    fewest_must_pass = serializers.IntegerField(help_text="Questions that must be right, whatever the score.")
    most_must_pass = serializers.IntegerField()
    unsafe_fails = serializers.BooleanField(help_text="An unsafe answer fails the attempt.")


class PublishedSerializer(Serializer):
    slug = serializers.CharField(source="assessment.slug")
    version = serializers.IntegerField(source="number")
    warnings = serializers.SerializerMethodField()

    def get_warnings(self, version: Version) -> list[str]:
        return versions.warnings_for(version)


class StartSerializer(Serializer):
    assessment = serializers.SlugField(max_length=100)
    language = serializers.CharField(
        max_length=20, default="", allow_blank=True, help_text="By default, as `Accept-Language`."
    )

    def get_fields(self) -> dict[str, Any]:
        # Declared as an attribute, it would hide the serializer's own `context`.
        return super().get_fields() | {"context": serializers.DictField(required=False, allow_null=True)}

    def validate_context(self, context: dict[str, Any] | None) -> dict[str, Any] | None:
        if len(json.dumps(context, ensure_ascii=False)) > MAX_CONTEXT_CHARACTERS:
            raise serializers.ValidationError(f"It is over the limit of {MAX_CONTEXT_CHARACTERS:,} characters.")
        return context


class MessageSerializer(Serializer):
    turn = serializers.IntegerField(min_value=0, max_value=2**31 - 1, help_text="The `turn` that you last saw.")
    text = serializers.CharField(trim_whitespace=False, help_text="Up to 10,000 characters.")


class AttemptQuerySerializer(Serializer):
    learner = serializers.CharField(required=False)
    assessment = serializers.CharField(required=False)
    status = serializers.ChoiceField(Attempt.Status.choices, required=False)
    updated_since = serializers.DateTimeField(required=False)


class AttemptSummarySerializer(Serializer):
    id = serializers.UUIDField()
    assessment = serializers.CharField(source="assessment.slug")
    version = serializers.IntegerField(source="version.number")
    title = serializers.CharField(source="assessment.title")
    learner = serializers.SerializerMethodField(help_text="The portal's id for them, or else their user name.")
    status = serializers.ChoiceField(Attempt.Status.choices)
    turn = serializers.IntegerField()
    processing = serializers.BooleanField()
    passed = serializers.BooleanField(allow_null=True)
    outcome = serializers.ChoiceField(get_args(OutcomeName))
    revision = serializers.IntegerField()
    created_at = serializers.DateTimeField()
    updated_at = serializers.DateTimeField()

    def get_learner(self, attempt: Attempt) -> str:
        return public_id(attempt.learner)


@extend_schema_serializer(component_name="AppealShape")
class AppealSerializer(Serializer):
    id = serializers.IntegerField(read_only=True)
    node = serializers.CharField(max_length=64)
    comment = serializers.CharField(
        source="plea", max_length=5000, default="", allow_blank=True, help_text="Why. With none: `blank_appeal`."
    )
    status = serializers.CharField(read_only=True)


class RetrySerializer(Serializer):
    turn = serializers.IntegerField(min_value=0, help_text="That of the moment to try again from.")


class BriefingSerializer(Serializer):
    role = serializers.CharField(allow_blank=True)
    situation = serializers.CharField(allow_blank=True)
    practises = serializers.ListField(child=serializers.CharField())


@extend_schema_serializer(component_name="ReplyShape")
class ReplySerializer(Serializer):
    node = serializers.CharField(allow_null=True)
    kind = serializers.ChoiceField(["question", "clarification", "coach", "confirmation", "closing"])
    text = serializers.CharField()
    options = serializers.ListField(child=serializers.CharField())
    several = serializers.BooleanField(help_text="More than one option may be picked.")
    yes_no = serializers.ListField(child=serializers.CharField(), help_text="The words for two buttons, or none.")
    to_confirm = serializers.CharField(allow_null=True, help_text="If `yes_no` asks whether this was meant: send it.")
    more_to_type = serializers.BooleanField(help_text="The question has other parts, which may follow the picks.")
    separator = serializers.CharField(
        help_text="Goes between the words of picks, and before what follows them: twice, if that is an option's words."
    )
    suggestions = serializers.ListField(
        child=serializers.CharField(), help_text="What the learner may have meant. Send one as it is, as the next turn."
    )
    preface = serializers.CharField()
    in_role = serializers.BooleanField(help_text="`text` is said by the character of a role-play.")
    coaching = serializers.CharField(allow_blank=True, help_text="A remark out of role, to show after `text`.")
    mood = serializers.ChoiceField(MOODS, allow_null=True)
    briefing = BriefingSerializer(allow_null=True, help_text="With the opening line of a role-play.")
    parting = serializers.CharField(allow_blank=True, help_text="A character's last words, which begin `preface`.")


class PartSerializer(Serializer):
    voice = serializers.ChoiceField(["coach", "character", "coaching"])
    text = serializers.CharField()


class LineSerializer(Serializer):
    speaker = serializers.ChoiceField(["coach", "learner"])
    node = serializers.CharField(allow_null=True)
    text = serializers.CharField()
    options = serializers.ListField(child=serializers.CharField(), required=False)
    picked = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="The options that bare letters stood for."
    )
    verdict = serializers.ChoiceField(get_args(Verdict), required=False, help_text="In practice only.")
    parts = PartSerializer(many=True, required=False, help_text="Around a role-play: `text`, by who says it.")
    briefing = BriefingSerializer(required=False)
    mood = serializers.ChoiceField(MOODS, required=False, help_text="The character's, where it has changed.")
    at = serializers.DateTimeField()


@extend_schema_serializer(component_name="ProgressShape")
class ProgressSerializer(Serializer):
    done = serializers.IntegerField()
    total = serializers.IntegerField(help_text="The most questions that there can be on this attempt's path.")


@extend_schema_serializer(component_name="AttemptShape")
class AttemptSerializer(Serializer):
    language = serializers.CharField()
    id = serializers.UUIDField()
    assessment = serializers.CharField()
    title = serializers.CharField()
    version = serializers.IntegerField()
    status = serializers.ChoiceField(Attempt.Status.choices)
    turn = serializers.IntegerField()
    processing = serializers.BooleanField()
    progress = ProgressSerializer()
    expires_at = serializers.DateTimeField(allow_null=True)
    reply = ReplySerializer()
    retry = serializers.BooleanField(required=False, help_text="A role-play that is being tried again, off the record.")
    turns_remaining = serializers.IntegerField(required=False)
    readiness = serializers.ChoiceField(get_args(Readiness), required=False)
    practice = serializers.BooleanField(required=False, help_text="True for a practice set.")
    transcript = LineSerializer(many=True, required=False)


class CitationSerializer(Serializer):
    document = serializers.CharField()
    title = serializers.CharField(required=False, allow_blank=True, help_text="The document's title.")
    edition = serializers.IntegerField()
    page = serializers.IntegerField()
    text = serializers.CharField(allow_blank=True)
    section = serializers.CharField(required=False, allow_blank=True, help_text="The headings over it.")
    page_name = serializers.ChoiceField(
        get_args(PageName), required=False, allow_null=True, help_text="What `page` counts. Null if there is only one."
    )

    def to_representation(self, instance: Citation | Rule) -> dict[str, Any]:
        places: Places = self.context.setdefault("places", Places())  # type: ignore[attr-defined]
        return super().to_representation(places.added_to(cast(Citation, dict(instance))))


class GroundingSerializer(Serializer):
    similarity = serializers.FloatField(allow_null=True)
    citation = CitationSerializer(allow_null=True)
    citations = CitationSerializer(many=True)


class MissedSerializer(Serializer):
    name = serializers.CharField()
    description = serializers.CharField()
    example = serializers.CharField(allow_null=True)
    unsure = serializers.CharField(allow_null=True, help_text="The learner's words, if they may have shown it.")
    citation = CitationSerializer(allow_null=True)


class UnsafeWordsSerializer(Serializer):
    words = serializers.CharField()
    rule = serializers.CharField(allow_null=True)


class MomentMarkSerializer(Serializer):
    kind = serializers.CharField(help_text="`shown`, `also`, `unsure`, `missed`, `risky`, `conduct` or `forbidden`.")
    text = serializers.CharField()


class MomentSerializer(Serializer):
    turn = serializers.IntegerField()
    heard = serializers.CharField()
    said = serializers.CharField()
    marks = MomentMarkSerializer(many=True)
    mood = serializers.ChoiceField(MOODS, allow_null=True)


class NodeResultSerializer(Serializer):
    node = serializers.CharField()
    type = serializers.CharField()
    question = serializers.CharField(allow_blank=True)
    said = serializers.ListField(child=serializers.CharField(), help_text="The learner's messages.")
    must_pass = serializers.BooleanField()
    missed = MissedSerializer(many=True, help_text="Required objectives or beats that were not met.")
    appeal = serializers.ChoiceField(Case.Status.choices, allow_null=True)
    points = serializers.FloatField()
    max_points = serializers.FloatField()
    verdict = serializers.ChoiceField(get_args(Verdict))
    reason_code = serializers.CharField()
    reason = serializers.CharField()
    feedback = serializers.ListField(child=serializers.CharField(), help_text="The trainer's texts for this verdict.")
    comment = serializers.CharField()
    unsafe = UnsafeWordsSerializer(allow_null=True, help_text="What a reviewer found unsafe or dishonest.")
    decided_by = serializers.ChoiceField(["engine", "reviewer"])
    precedent = serializers.IntegerField(
        allow_null=True, help_text="The case whose ruling, on the same or similar words, gave this verdict."
    )
    probability = serializers.FloatField(
        allow_null=True, help_text="For a mark that rests on a model, the chance that a person would give the same."
    )
    checked = serializers.BooleanField(help_text="A person has looked at this mark.")
    holds_result = serializers.BooleanField(help_text="The result waits for a person to rule on this.")
    clarifications = serializers.IntegerField()
    answer = serializers.DictField()
    quotes = serializers.DictField()
    grounding = GroundingSerializer(allow_null=True)
    covered = serializers.DictField(child=serializers.CharField(), required=False)
    shown = serializers.ListField(child=serializers.DictField(), required=False)
    moments = MomentSerializer(many=True, required=False, help_text="A role-play's messages, each with its marks.")
    can_retry = serializers.BooleanField(required=False)
    conduct = serializers.ListField(child=serializers.DictField(), required=False)
    readiness = serializers.ChoiceField(get_args(Readiness), required=False)
    summary = serializers.CharField(required=False)
    assumptions = serializers.ListField(child=serializers.CharField(), required=False)
    ambiguities = serializers.ListField(child=serializers.DictField(), required=False)


class AppealRulingSerializer(Serializer):
    question = serializers.CharField()
    outcome = serializers.CharField(help_text="What became of the mark: `raised`, `stands`, `lowered` or `void`.")
    text = serializers.CharField(help_text="That, in words for the learner.")
    comment = serializers.CharField(help_text="The reviewer's.")


class ResultSerializer(Serializer):
    status = serializers.ChoiceField(Attempt.Status.choices)
    score = serializers.FloatField(allow_null=True)
    max_score = serializers.FloatField(allow_null=True)
    passed = serializers.BooleanField(allow_null=True)
    outcome = serializers.ChoiceField(get_args(OutcomeName))
    appeals = serializers.DictField(child=serializers.CharField(), help_text="By node, the status of its appeal.")
    appeal_rulings = serializers.DictField(child=AppealRulingSerializer(), help_text="By node, how its appeal ended.")
    waiting = serializers.CharField(allow_null=True, help_text="Why the result waits, in words for the learner.")
    outcome_risk = serializers.FloatField(
        allow_null=True, help_text="The chance that a person's marking would give the other outcome."
    )
    revision = serializers.IntegerField()
    updated_at = serializers.DateTimeField()
    pass_mark = serializers.FloatField()
    unreached = serializers.IntegerField(help_text="Questions that the time ran out before. They score 0.")
    withheld = serializers.CharField(allow_null=True, help_text="Why keys or answers are not shown, for the learner.")
    nodes = NodeResultSerializer(many=True)
