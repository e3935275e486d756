"""The demo: a course set up, and one learner played through it, all over the real API."""

import json
from collections.abc import Callable
from pathlib import Path
from textwrap import indent
from typing import Any

from assessments import runs, terminal
from assessments.models import Assessment, Attempt
from assessments.publishing import versions
from assessments.studio.tasks import ground_in_worker
from coaching.accounts import roles
from coaching.core.branding import brands, logos
from coaching.core.config.home import home, write_private
from coaching.ops.demo import campaign
from coaching.ops.demo.client import Api
from coaching.programmes.models import Programme

FOLDER = Path(__file__).parent
DOCUMENT, ASSESSMENT, PRACTICE = "hire-desk-handbook", "hire-desk", "hire-desk-practice"
# What the played learner says at each question. The answers on `grace` stay vague, so that a case waits in the queue.
ANSWERS = {
    "goal": ["A late fee or a broken chain, I can't decide", "The broken chain", "Yes, go ahead"],
    "complaint": [
        "Um... well, chains do break sometimes.",
        "I'm really sorry it spoiled your trip.",
        "How can I make it up to you?",
        "I'll ask the shift lead about a refund and ring you before noon.",
    ],
    "debrief": [
        "I think I kept calm",
        "The angry tone and not knowing what to offer",
        "A bit tense",
        "Next time I'll say sorry straight away",
    ],
    "cancellation": ["Two days before, I think"],
    "helmet": ["Yes, if it looks fine"],
    "battery": ["B"],
    "refund": ["The shift lead", "five working days"],
    "grace": ["Not very late", "15 or 30 minutes", "About as long as a coffee break"],
    "checking": ["To be sure it is safe to ride. And they can't get blamed for damage that was there before."],
}

Say = Callable[[str], object]


def show(url: str, say: Say, simulated: int) -> None:
    trainer, reviewer, learner = (Api(url, f"demo-{role}", role) for role in ("trainer", "reviewer", "learner"))
    if not Assessment.objects.filter(slug=ASSESSMENT).exists():
        say("Uploading the demo handbook and publishing its assessment")
        _set_up(trainer)
    played = Api(url, "demo-played-learner", "learner")
    for slug in (PRACTICE, ASSESSMENT):
        _show_scripted_attempt(played, slug, say)
    if not Programme.objects.filter(slug=campaign.PROGRAMME).exists():
        say("\nTaking a small class through a programme")
        campaign.set_up(url, trainer, reviewer, learner)
    counts = {ASSESSMENT: simulated, PRACTICE: max(1, simulated // 6)}
    for assessment in Assessment.objects.filter(slug__in=counts):
        if runs.latest("simulation", assessment.pk) is None:
            runs.ask_for("simulation", assessment.pk, trainer.user, count=counts[assessment.slug], days=34)
    say("\nSimulated learners are filling the dashboards.")
    say(f"\nSign in at {url} as")
    tasks = {
        learner: "take an assessment",
        reviewer: "rule on the waiting case",
        trainer: "write assessments and run programmes",
        Api(url, "demo-auditor", "auditor"): "see who is compliant",
    }
    for api, task in tasks.items():
        say(f"  {api.user.username:14} password {_password_of(api)}  to {task}")
    say(f"\nOr sit it with `plumbline take {ASSESSMENT}`, or call the API as demo-learner:")
    say(f"  curl -H 'Authorization: Bearer {learner.token}' {url}/api/v1/assessments/")


def _show_scripted_attempt(learner: Api, slug: str, say: Say) -> None:
    attempt = (
        Attempt.objects.filter(learner=learner.user, assessment__slug=slug)
        .exclude(status=Attempt.Status.ACTIVE)
        .first()
    )
    route = f"attempts/{attempt.pk if attempt else learner.play(slug, ANSWERS)}/"
    say(f"\nA scripted learner took {slug}:\n")
    for line in learner.call("GET", route)["transcript"]:
        bare: dict[str, Any] = {"preface": "", "options": [], "suggestions": [], "coaching": "", "briefing": None}
        text = terminal.reply_text(bare | line).replace("\n\n", "\n")
        say(f"  {line['speaker']:8}{indent(text, ' ' * 10).lstrip()}")
    if slug == ASSESSMENT:
        say("\n" + next(terminal.result_lines(learner.call("GET", route + "result/"))))


def _name_the_shop() -> None:
    """Only on a service that is not yet anyone's. It has no signatory, who might end up on a real certificate."""
    if brands.set_for(None) == brands.Brand() and not Assessment.objects.exists():
        with (FOLDER / "logo.png").open("rb") as logo:
            brands.save(None, brands.Brand(name="Larkfield Cycles", logo=logos.add(logo), colour="#1d4f91"))


def _set_up(trainer: Api) -> None:
    _name_the_shop()
    trainer.upload(DOCUMENT, "handbook.md", (FOLDER / "handbook.md").read_bytes())
    for name in ("practice.yaml", "assessment.yaml"):
        versions.publish_text((FOLDER / name).read_text(encoding="utf-8"), ground_in_worker, trainer.user)
    practised = {"open": True, "questions": ["cancellation", "helmet", "battery"]}
    trainer.call("PUT", f"assessments/{ASSESSMENT}/practice/", json=practised)


def _password_of(api: Api) -> str:
    """Returns a demo user's password. It is made once and kept, so that every run prints the same logins."""
    path, name = home() / "demo-passwords.json", api.user.username
    passwords: dict[str, str] = json.loads(path.read_text()) if path.exists() else {}
    if name not in passwords or not api.user.has_usable_password():
        passwords[name] = roles.new_password(api.user)
        write_private(path, json.dumps(passwords))
    return passwords[name]
