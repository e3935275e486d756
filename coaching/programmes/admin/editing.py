"""The form that a programme is written in. Its buttons for steps show it again, and only Save stores it."""

import re
from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict

from assessments.models import Assessment
from coaching.core import teams
from coaching.core.errors import Invalid
from coaching.core.text.plain import storable
from coaching.programmes.definitions import MOST_MONTHS, MOST_STEPS, Definition, StepDefinition
from coaching.programmes.models import Programme
from documents.models import Document, Edition

NEW_STEP = StepDefinition("", "")


class DaysField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[int]:
        text = super().clean(value)
        if not re.fullmatch(r"(?:[\s,;]*[0-9]{1,3}\b)*[\s,;]*", text):
            raise forms.ValidationError("Write numbers of days with commas between, like 7, 1.")
        return [int(each) for each in re.findall("[0-9]+", text)]


class SettingsForm(forms.Form):
    title = forms.CharField(max_length=200, widget=forms.TextInput({"dir": "auto"}))
    description = forms.CharField(
        max_length=5000, required=False, label="A few words for learners (optional)", widget=forms.Textarea({"rows": 2})
    )
    requires = forms.ModelMultipleChoiceField(
        Programme.objects.all(), required=False, to_field_name="slug", widget=forms.CheckboxSelectMultiple
    )
    valid_months = forms.IntegerField(
        min_value=1,
        max_value=MOST_MONTHS,
        required=False,
        label="Months it is valid",
        widget=forms.NumberInput({"placeholder": "For good"}),
    )
    renew_days = forms.IntegerField(min_value=0, max_value=365, label="Days before expiry that renewal opens")
    counts_earlier_passes = forms.BooleanField(required=False, label="Count passes from before it was assigned")
    remind_before = DaysField(max_length=100, required=False, label="Days before the date")
    remind_after = DaysField(max_length=100, required=False, label="Days after the date")


def new(assessment_slug: str, by: User) -> tuple[SettingsForm, list[StepDefinition]]:
    """It starts with the assessment, if the user has one of that slug."""
    first = teams.within(by, Assessment.objects.filter(slug=storable(assessment_slug))).first()
    steps = [StepDefinition("pass", first.slug)] if first else [NEW_STEP, NEW_STEP]
    return SettingsForm(initial=asdict(Definition(first.title if first else "", []))), steps


def as_stored(programme: Programme) -> tuple[SettingsForm, list[StepDefinition]]:
    steps = [StepDefinition(each.kind, each.slug, each.acknowledgement, each.waits) for each in programme.steps.all()]
    return SettingsForm(initial=vars(programme) | {"requires": list(programme.requires.all())}), steps


def steps_in(post: QueryDict) -> list[StepDefinition]:
    steps = []
    for place, chosen in enumerate(post.getlist("step")[: MOST_STEPS + 1]):
        kind, _, slug = storable(chosen).partition(":")
        words = storable(post.get(f"acknowledgement-{place}", "")).strip()[:1000] if kind == "read" else ""
        steps.append(StepDefinition(kind, slug, words, not place or f"waits-{place}" in post))
    return steps


def check_steps(steps: list[StepDefinition]) -> None:
    """The likely slips, in the words of the page."""
    named = [(each.kind, each.slug) for each in steps]
    if not named:
        raise Invalid("invalid_programme", "Choose at least one step: something to read or to pass.")
    for place, each in enumerate(named):
        if (first := named.index(each)) < place:
            raise Invalid("invalid_programme", f"Steps {first + 1} and {place + 1} are the same. Remove one.")


def rearranged(steps: list[StepDefinition], action: str) -> list[StepDefinition]:
    """Takes `add`, or `up` or `remove` with a step's place, as in `up:2`."""
    verb, _, digits = action.partition(":")
    place = int(digits) if digits.isdecimal() and len(digits) < 4 else len(steps)
    if verb == "up" and 0 < place < len(steps):
        return [*steps[: place - 1], steps[place], steps[place - 1], *steps[place + 1 :]]
    return [*steps[:place], *steps[place + 1 :]] if verb == "remove" else [*steps, NEW_STEP]


def choices(by: User) -> dict[str, Any]:
    return {
        "documents": teams.within(
            by, Document.objects.filter(editions__status=Edition.Status.READY).distinct().order_by("title")
        ),
        "assessments": teams.within(by, Assessment.objects.order_by("title")),
    }
