"""Citations in the staff's templates."""

from typing import Any, cast

from django import template
from django.urls import reverse
from django.utils.html import format_html

from documents.services.citations import Citation, Places, place_of

register = template.Library()
# Of a passage that goes into an address. Proxies refuse long ones.
MOST_CHARACTERS = 600


@register.simple_tag(takes_context=True)
def place(context: template.Context, cited: Any) -> str:
    """Takes a citation, or a record with the same fields."""
    # The outermost layer lasts through every template that the page includes.
    places = cast(dict[str, Places], context.render_context.dicts[0]).setdefault("places", Places())
    return place_of(places.added_to(cast(Citation, dict(cited))), with_edition=True)


@register.simple_tag(takes_context=True)
def link_to_place(context: template.Context, given: Any) -> str:
    cited = dict(given)
    address = reverse(
        "admin:passage",
        args=[cited["document"], cited["edition"], cited["page"]],
        query={"text": cited["text"][:MOST_CHARACTERS]},
    )
    return format_html('<a href="{}">{}</a>', address, place(context, cited))
