from collections.abc import Iterable

from django import forms
from django.apps import apps
from django.contrib.auth.models import Permission
from django.db.models import Case, Q, When


class PermissionsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def __init__(self, label: str) -> None:
        permissions = Permission.objects.select_related("content_type")
        super().__init__(permissions, required=False, label=label, widget=forms.CheckboxSelectMultiple)

    def put_first(self, held: Iterable[Permission]) -> None:
        """Or they would be lost among some hundreds."""
        is_held = Q(pk__in=[each.pk for each in held])
        ranked = Permission.objects.select_related("content_type").alias(rank=Case(When(is_held, then=0), default=1))
        self.queryset = ranked.order_by("rank", "content_type__app_label", "content_type__model", "codename")

    def label_from_instance(self, obj: Permission) -> str:
        """With its part of the service, since two parts each have a "group"."""
        label = obj.content_type.app_label
        part = apps.app_configs[label].verbose_name if label in apps.app_configs else label
        return f"{obj.name} ({part})"
