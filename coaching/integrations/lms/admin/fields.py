from typing import Any

from django import forms

from coaching.core.errors import Problem
from coaching.integrations.lms import origins


class OriginsField(forms.CharField):
    def __init__(self) -> None:
        help_text = "Such as https://lms.example.org, with commas between several. It opens only on these sites."
        super().__init__(max_length=5000, label="Addresses of the LMS", help_text=help_text)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        try:
            return origins.listed_in(super().clean(value))
        except Problem as problem:
            raise forms.ValidationError(problem.detail) from None
