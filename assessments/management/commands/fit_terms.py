from typing import Any

from django.core.management.base import CommandError

from assessments.evaluation.fitting import regression, typed_answers
from assessments.evaluation.fitting.figures import Figures
from assessments.reading.scoring import heads
from coaching.core import commands
from documents import encoders


class Command(commands.Command):
    help = "Fit, in place, what typed answers in other words mean, and validate it on held-out questions."

    def handle(self, *args: Any, **options: Any) -> None:
        models, figures = encoders.usual(), Figures()
        if not models.reader_name:
            raise CommandError("This needs a second reader.")
        models.prepare(self.note)
        entries = commands.tracked(typed_answers.entries(), "Reading")
        labelled = [each for entry in entries for each in typed_answers.labelled(*entry)]
        regression.save(typed_answers.fit(labelled, models.reader_name, figures), heads.path_of("typed_answers"))
        figures.print()
