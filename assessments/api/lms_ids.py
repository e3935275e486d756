"""How an LMS's ids for a learner are given to other systems."""

from collections.abc import Callable, Collection
from typing import Any

from rest_framework import serializers

from assessments.api.serializers import AttemptSummarySerializer
from coaching.core.hooks import Hook
from coaching.core.web.views import Serializer

# Gives people's ids in LMSs, by their ids here.
finder = Hook[Callable[[Collection[int]], dict[int, list[dict[str, str]]]]]()


class LmsIdSerializer(Serializer):
    via = serializers.ChoiceField(["lti", "package"], help_text="Nothing proves an id that a package gives.")
    lms = serializers.CharField(help_text="The LTI issuer, or the first of the package's addresses.")
    id = serializers.CharField()


class LmsIdsField(serializers.ListField):
    """Its source is a user's id. The serializer's context has everyone's under `lms_ids`, from one query."""

    def __init__(self, source: str) -> None:
        help_text = "The learner's id in each LMS that they have come from."
        super().__init__(child=LmsIdSerializer(), source=source, help_text=help_text)

    def to_representation(self, user_id: Any) -> list[Any]:
        return list(self.context["lms_ids"].get(user_id, []))


class ListedAttemptSerializer(AttemptSummarySerializer):
    lms_ids = LmsIdsField("learner_id")
