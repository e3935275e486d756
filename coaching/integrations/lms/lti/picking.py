"""Deep linking: a teacher picks an assessment or a programme from inside their LMS."""

from typing import Any

from django.core import signing
from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem

from coaching.accounts.sso.claims import Refusal
from coaching.core.web.links import public_url
from coaching.integrations.lms import origins
from coaching.integrations.lms.lti import keys, launching, roles
from coaching.integrations.lms.lti.messages import Launch
from coaching.integrations.lms.models import Platform
from coaching.programmes.assigning import MOST_DAYS

SALT, PICKING_SECONDS = "plumbline.lti.picking", 3600
DATA = "https://purl.imsglobal.org/spec/lti-dl/claim/data"


def ticket_for(platform: Platform, launch: Launch) -> str:
    """What the picker's form carries in place of a session."""
    if not roles.may_choose_content(launch.roles):
        raise Refusal("not_a_teacher", "Only a teacher of the course can choose its content.")
    if not launch.picking or "ltiResourceLink" not in launch.picking.accept_types:
        raise Refusal("no_links", "The LMS does not take a link to an activity in this place.")
    if (site := origins.origin_of(launch.picking.deep_link_return_url)) not in platform.origins:
        raise Refusal("unlisted_site", f"{site} is not among the addresses of {platform}. An operator can add it.")
    return signing.dumps([platform.pk, launch.deployment, launch.picking.model_dump()], salt=SALT)


def opened(ticket: str) -> tuple[Platform, str, Any]:
    try:
        platform_id, deployment, settings = signing.loads(ticket, salt=SALT, max_age=PICKING_SECONDS)
        return Platform.objects.get(pk=platform_id, is_enabled=True), deployment, settings
    except (signing.BadSignature, Platform.DoesNotExist):
        raise Refusal("stale_launch", "This page is too old. Close it, and select the content again.") from None


def answer(platform: Platform, deployment: str, settings: Any, choice: str, due_days: str, by_points: bool) -> str:
    """The signed message that the teacher's browser takes back to the platform."""
    kind, _, slug = choice.partition(":")
    kind = "programme" if kind == "programme" else "assessment"
    target, custom = launching.offered(platform, kind, slug), {kind: slug}
    if kind == "programme":
        if not (due_days.isdecimal() and len(due_days) < 6 and 1 <= int(due_days) <= MOST_DAYS):
            raise Refusal("invalid_date", f"Give learners from 1 to {MOST_DAYS:,} days.")
        custom["due_days"] = due_days
    if by_points:
        custom["fail_score"] = "points"
    item = DeepLinkResource().set_url(public_url("lti_launch")).set_title(target.title).set_custom_params(custom)
    item.set_lineitem(LineItem().set_score_maximum(100).set_label(target.title))
    reply = DeepLink(keys.registration_of(platform), deployment, settings)
    # A platform that sent no `data` may refuse a null one.
    message = {name: each for name, each in reply.get_message_jwt([item]).items() if each is not None}
    return str(reply.encode_jwt(message))  # type: ignore[no-untyped-call]
