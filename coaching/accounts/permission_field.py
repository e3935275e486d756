from django import forms
from django.apps import apps
from django.contrib.auth.models import Permission


class PermissionsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def __init__(self, label: str) -> None:
        permissions = Permission.objects.select_related("content_type")
        super().__init__(permissions, required=False, label=label, widget=forms.CheckboxSelectMultiple)

    def label_from_instance(self, obj: Permission) -> str:
        """With its part of the service, since two parts each have a "group"."""
        label = obj.content_type.app_label
        part = apps.app_configs[label].verbose_name if label in apps.app_configs else label
        return f"{obj.name} ({part})"
