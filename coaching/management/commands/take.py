import sys
from typing import Any

from django.contrib.auth.models import User
from django.core.management.base import CommandParser

from assessments import terminal
from assessments.attempts import conversation, disclosure, judging, lifecycle, turns
from assessments.models import Attempt
from coaching.accounts import roles
from coaching.core import commands
from coaching.core.errors import Invalid, TooMany
from coaching.core.text.plain import storable
from documents import encoders


class Command(commands.Command):
    help = "Sit an assessment in the terminal. Ctrl-D leaves it to be resumed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument(
            "--user", default="terminal", help="the learner, who is created if need be (default: terminal)"
        )
        parser.add_argument("--trial", action="store_true", help="count it in no figure, and send it to no reviewer")

    def handle(self, *args: Any, slug: str, user: str, trial: bool, **options: Any) -> None:
        learner = User.objects.filter(username=user).first() or roles.enrol(user, ["learner"])
        attempt, _ = lifecycle.start(learner, slug, purpose=Attempt.Purpose.TRIAL if trial else Attempt.Purpose.REAL)
        encoders.usual().prepare(self.note)
        self.stdout.write(attempt.assessment.title)
        try:
            while self.show(attempt) == "active":
                self.send(attempt, self.listen())
        except EOFError:
            self.stdout.write("\nThe attempt is kept. The same command resumes it.")
        else:
            self.stdout.write("\n" + "\n".join(terminal.result_lines(disclosure.learner_result(attempt))))

    def listen(self) -> str:
        text = input("> ")
        if not sys.stdin.isatty():
            self.stdout.write(storable(text))
        return text

    def show(self, attempt: Attempt) -> str:
        for turn in attempt.turns.unanswered():
            judging.judge(turn.pk)
            while turns.wait(turn, 2) is None:
                judging.judge(turn.pk)
        attempt.refresh_from_db()
        self.stdout.write("\n" + terminal.reply_text(conversation.describe(attempt)["reply"]))
        return attempt.status

    def send(self, attempt: Attempt, text: str) -> None:
        try:
            turns.store(attempt.pk, attempt.turn, text, queue=False)
        except (Invalid, TooMany) as problem:
            self.note(problem.detail)
