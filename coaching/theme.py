"""The admin's look and its menu."""

from typing import Any

from django.urls import reverse_lazy


def _entry(title: str, icon: str, app: str, model: str) -> dict[str, Any]:
    return {
        "title": title,
        "icon": icon,
        "link": reverse_lazy(f"admin:{app}_{model}_changelist"),
        "permission": lambda request: request.user.has_perm(f"{app}.view_{model}"),
    }


MENU = {
    "": [{"title": "Home", "icon": "home", "link": reverse_lazy("admin:index")}],
    "Build": [
        _entry("Documents", "description", "plumbline_documents", "document"),
        _entry("Studio", "edit_note", "plumbline_assessments", "draft"),
        _entry("Answers to recheck", "difference", "plumbline_assessments", "keychange"),
    ],
    "Run": [
        _entry("Assessments", "quiz", "plumbline_assessments", "assessment"),
        _entry("Programmes", "route", "plumbline_coaching", "programme"),
        _entry("Updates", "update", "plumbline_coaching", "update"),
        _entry("LMS activities", "extension", "plumbline_coaching", "link"),
    ],
    "Follow up": [
        _entry("Review queue", "gavel", "plumbline_reviews", "case"),
        _entry("Compliance", "verified", "plumbline_coaching", "standing"),
        _entry("Attempts", "forum", "plumbline_assessments", "attempt"),
        _entry("Unsafe answers", "warning", "plumbline_assessments", "unsafeanswer"),
        _entry("Learnt examples", "school", "plumbline_assessments", "example"),
    ],
    "People": [
        _entry("Learners", "person_search", "plumbline_coaching", "learner"),
        _entry("Groups", "group", "plumbline_assessments", "cohort"),
        _entry("Teams", "workspaces", "plumbline_core", "team"),
        _entry("Users", "person", "auth", "user"),
        _entry("Roles", "badge", "auth", "group"),
    ],
    "Set up": [
        _entry("Organisation", "palette", "plumbline_core", "organisation"),
        _entry("Sign-in", "login", "plumbline_coaching", "provider"),
        _entry("Directory", "contacts", "plumbline_coaching", "directoryuser"),
        _entry("LMS set-up", "hub", "plumbline_coaching", "platform"),
        _entry("Webhooks", "webhook", "plumbline_coaching", "endpoint"),
        _entry("API tokens", "key", "plumbline_coaching", "token"),
        _entry("Deliveries", "outgoing_mail", "plumbline_core", "delivery"),
    ],
}

TEAL = [
    "#f0fdfa",
    "#ccfbf1",
    "#99f6e4",
    "#5eead4",
    "#2dd4bf",
    "#14b8a6",
    "#0f766e",
    "#115e59",
    "#134e4a",
    "#0f3d3a",
    "#042f2e",
]

UNFOLD = {
    "SITE_TITLE": "Plumbline",
    "SITE_HEADER": "Plumbline",
    "SITE_URL": None,
    "SHOW_HISTORY": False,
    "COLORS": {"primary": dict(zip(["50", *map(str, range(100, 1000, 100)), "950"], TEAL, strict=True))},
    "SIDEBAR": {"navigation": [{"title": job, "items": entries} for job, entries in MENU.items()]},
}
