from django import template

from assessments.models.people import marked_name

register = template.Library()
register.filter("named", marked_name)


@register.filter
def spaced(name: str) -> str:
    return name.replace("_", " ")
