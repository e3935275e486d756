"""From a platform's request to sign in, to the activity that its launch names."""

import secrets
from collections.abc import Mapping
from urllib.parse import parse_qs, parse_qsl, urlencode, urlsplit

from django.core.cache import cache
from django.db import transaction

from assessments.models import Assessment
from coaching.accounts.sso import id_tokens
from coaching.accounts.sso.claims import Refusal
from coaching.core.text.plain import storable
from coaching.core.web.links import public_url
from coaching.integrations.lms import admitting
from coaching.integrations.lms.lti import queueing, rosters
from coaching.integrations.lms.lti.messages import SCORE_SCOPE, Launch, launch_in
from coaching.integrations.lms.models import Course, Link, Platform
from coaching.programmes.assigning import MOST_DAYS
from coaching.programmes.models import Programme

STATE_SECONDS = 600


def platform_in(asked: Mapping[str, str]) -> Platform:
    issuer, client_id = (storable(asked.get(name, ""))[:500] for name in ("iss", "client_id"))
    found = Platform.objects.exclude(issuer="").filter(issuer=issuer, **({"client_id": client_id} if client_id else {}))
    if len(found) != 1:
        named = f"the issuer “{issuer}” and the client ID “{client_id}”"
        raise Refusal("unknown_platform", f"No LMS is registered here with {named}. Tell whoever runs Plumbline.")
    return found[0]


def begin(platform: Platform, asked: Mapping[str, str]) -> str:
    """Gives the address at which the platform vouches for the person. The state is kept here, for want of a cookie."""
    _check_enabled(platform)
    state, nonce = secrets.token_urlsafe(), secrets.token_urlsafe()
    cache.set(f"lti:{state}", (platform.pk, nonce), STATE_SECONDS)
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": public_url("lti_launch"),
        "state": state,
        "nonce": nonce,
    }
    hints = {name: asked[name] for name in ("login_hint", "lti_message_hint") if name in asked}
    url = urlsplit(platform.login_url)
    merged = {**parse_qs(url.query, keep_blank_values=True), **query, **hints}
    return url._replace(query=urlencode(merged, doseq=True)).geturl()


def resume(state: str) -> tuple[Platform, str]:
    """The platform and the nonce of a launch that was begun. That works once."""
    key = f"lti:{state}"
    begun = (
        cache.get(key)
        if state.isascii() and state.replace("-", "").replace("_", "").isalnum() and len(state) < 99
        else None
    )
    if not (begun and cache.delete(key) and (platform := Platform.objects.filter(pk=begun[0]).first())):
        raise Refusal("stale_launch", "This launch has been used already, or is too old. Open the activity again.")
    return platform, begun[1]


def verified(platform: Platform, nonce: str, posted: Mapping[str, str]) -> Launch:
    _check_enabled(platform)
    if "error" in posted:
        said = ": ".join(filter(None, (posted["error"], posted.get("error_description"))))[:500]
        raise Refusal("platform_refused", f"The LMS did not vouch for you. It said: {said}")
    token = posted.get("id_token", "")
    launch = launch_in(
        id_tokens.verified(token, "The LMS's", platform.keys_url, platform.issuer, platform.client_id, nonce)
    )
    if platform.deployments and launch.deployment not in platform.deployments:
        raise Refusal("unknown_deployment", f"The deployment “{launch.deployment}” is not registered here.")
    return launch


def _check_enabled(platform: Platform) -> None:
    if not platform.is_enabled:
        raise Refusal("platform_off", f"Launches from {platform} are turned off in Plumbline.")


def _parameters_in(launch: Launch) -> dict[str, str]:
    """Deep linking sets custom parameters. A link that is made by hand may have them in its address."""
    custom = launch.custom if isinstance(launch.custom, dict) else {}
    query = dict(parse_qsl(launch.target_url.partition("?")[2]))
    chosen = custom if {"assessment", "programme"} & custom.keys() else query
    return {name: storable(str(value)).strip()[:100] for name, value in chosen.items()}


def offered(platform: Platform, kind: str, slug: str) -> Assessment | Programme:
    """A teacher can type any slug, so only what a trainer has offered to this platform is found."""
    if target := (platform.programmes if kind == "programme" else platform.assessments).filter(slug=slug).first():
        return target
    raise Refusal("not_offered", f"Plumbline offers no {kind} “{slug}” to {platform}. A trainer can offer it.")


@transaction.atomic
def link_for(platform: Platform, launch: Launch) -> Link:
    given = _parameters_in(launch)
    kind = next((each for each in ("assessment", "programme") if given.get(each)), None)
    if kind is None or launch.resource is None:
        advice = "A teacher must select its content, or give it the custom parameter assessment=SLUG."
        raise Refusal("no_target", f"This activity does not say what it is to open. {advice}")
    target, course = offered(platform, kind, given[kind]), _course_for(platform, launch, launch.resource.id)
    may_grade = launch.grading and SCORE_SCOPE in launch.grading.scope and launch.grading.lineitem
    wanted = {
        "title": (launch.resource.title or target.title)[:200],
        "cohort": course.cohort,
        # Canvas does not say whether an assignment is Complete/Incomplete, where any points are Complete.
        "zeroes_fails": launch.product.is_canvas and given.get("fail_score") != "points",
        **admitting.target_columns(target),
    }
    before = course.links.filter(resource=launch.resource.id).first()
    # Some platforms leave the gradebook out of a teacher's launch.
    link, _ = course.links.update_or_create(
        defaults=wanted | ({"line_item": may_grade} if may_grade else {}), resource=launch.resource.id
    )
    if not before or before.target != target:
        days = given.get("due_days", "")
        admitting.open_target(link, min(int(days), MOST_DAYS) if days.isdecimal() else None)
    if before and (before.target, before.line_item) != (target, link.line_item):
        link.seats.update(submitted_at=None)
        queueing.grades_again(link.seats.all())
    elif before and before.zeroes_fails != link.zeroes_fails:
        queueing.grades_again(link.seats.filter(told__passed=False))
    return link


def _course_for(platform: Platform, launch: Launch, resource: str) -> Course:
    context = launch.context.id if launch.context else resource
    title = ((launch.context and launch.context.title) or f"Course {context}")[:200]
    rosters.lock_course(platform, context)
    named = {"deployment": launch.deployment, "context": context}
    course = platform.courses.filter(**named).first() or Course(
        platform=platform, cohort=admitting.new_group(f"{title[:50]} ({platform})"), **named
    )
    course.title, course.roster_url = (
        title,
        launch.roster.context_memberships_url if launch.roster else course.roster_url,
    )
    course.save()
    queueing.roster_if_stale(course)
    return course
