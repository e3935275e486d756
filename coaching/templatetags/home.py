from typing import Any

from django import template
from django.contrib.auth.models import User

from coaching.core.branding import brands
from coaching.home import first_steps, glance, needs

register = template.Library()


@register.simple_tag
def home_of(user: User) -> dict[str, Any]:
    may = user.has_perm
    return {
        "guide": first_steps.guide_for(user),
        "needs": needs.of(user),
        "assessments": glance.assessments(user) if may("plumbline_assessments.view_attempt") else [],
        "programmes": glance.programmes(user) if may("plumbline_coaching.view_programme") else [],
        "drafts": glance.unpublished(user) if may("plumbline_assessments.change_draft") else [],
        "lacks_a_name": may("plumbline_core.change_organisation") and not brands.is_set_for(user),
    }
