"""The form for an organisation's identity."""

from typing import Any

from django import forms
from PIL import ImageColor

from coaching.core.branding import logos
from coaching.core.branding.brands import Brand
from coaching.core.errors import Problem
from coaching.core.models import Logo
from coaching.programmes import certificate_names


class PrintedField(forms.CharField):
    """One line that goes on certificates and into the headers of e-mail."""

    def __init__(self, label: str) -> None:
        super().__init__(label=label, max_length=100, required=False, widget=forms.TextInput({"dir": "auto"}))

    def clean(self, value: Any) -> str:
        words = " ".join(super().clean(value).split())
        if words and (fault := certificate_names.known_fault(words)):
            raise forms.ValidationError(f"This can't be printed on a certificate: {fault}.")
        return words


class OrganisationForm(forms.Form):
    name = PrintedField("Name")
    # The logo that is set, or that was chosen before the form came back with an error.
    logo = forms.ModelChoiceField(
        Logo.objects.only("digest"),
        required=False,
        widget=forms.HiddenInput,
        error_messages={"invalid_choice": "This page has been open too long. Choose the logo again."},
    )
    file = forms.FileField(required=False, widget=forms.FileInput({"accept": "image/*"}))
    colour = forms.CharField(required=False, max_length=30)
    signatory = PrintedField("Signatory")
    signatory_title = PrintedField("Job title")

    def __init__(self, fallback: Brand, data: Any = None, files: Any = None, initial: Brand | None = None) -> None:
        super().__init__(data, files, initial=vars(initial or Brand()))
        self.fallback = fallback
        for name, hint in (vars(fallback) | {"colour": fallback.palette.plain}).items():
            if hint and name != "logo":
                self.fields[name].widget.attrs["placeholder"] = hint

    def clean_file(self) -> str:
        """It is kept at once, so that it need not be chosen again after an error."""
        try:
            return logos.add(file) if (file := self.cleaned_data["file"]) else ""
        except Problem as problem:
            raise forms.ValidationError(problem.detail) from problem

    def clean_colour(self) -> str:
        if not (typed := self.cleaned_data["colour"]):
            return ""
        for spelling in (typed, f"#{typed}"):
            try:
                return "#" + bytes(ImageColor.getrgb(spelling)[:3]).hex()
            except ValueError:
                continue
        raise forms.ValidationError("That is not a colour. Pick one, or type its code, such as #1d4ed8.")

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("signatory_title") and given.get("signatory") == "":
            self.add_error("signatory", "Say whose job title this is.")
        if any(given.values()) and given.get("name") == "" and not self.fallback.name:
            self.add_error("name", "Give the organisation's name.")

    def brand(self) -> Brand:
        """What is sound of it, which for a valid form is all."""
        self.is_valid()
        given = self.cleaned_data
        logo = given.get("file") or (given["logo"].digest if given.get("logo") else "")
        texts = {name: given.get(name, "") for name in ("name", "colour", "signatory", "signatory_title")}
        return Brand(logo=logo, **texts)
