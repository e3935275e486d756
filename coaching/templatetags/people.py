from django import template

from assessments.models.people import display_name

register = template.Library()
register.filter("named", display_name)


@register.filter
def spaced(name: str) -> str:
    return name.replace("_", " ")
