"""Adds the people whom most tests of the demo need, and prints their tokens and sessions. It runs in `plumbline shell`.

A command or a sign-in for each would take seconds.
"""

import json

from django.contrib.auth.models import User
from django.test import Client

from coaching.accounts import roles, tokens

ROLES = {"trainer": "trainer", "reviewer": "reviewer", "second-reviewer": "reviewer", "portal": "integration"}

User.objects.create_superuser("operator", "it@example.com", "the operator's password")
issued = {name: tokens.issue(roles.enrol(name, [role])) for name, role in ROLES.items()}
sessions = {}
for name in ("operator", "demo-trainer", "demo-reviewer", "demo-learner", "demo-auditor"):
    (client := Client()).force_login(User.objects.get(username=name), "django.contrib.auth.backends.ModelBackend")
    sessions[name] = client.session.session_key
print(json.dumps([issued, sessions]))
