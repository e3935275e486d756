"""Plays an intake through the real readers and the engine, with no database."""

from datetime import date

from assessments.engine import events, intent
from assessments.reading.languages import models_for
from assessments.reading.options import ReadingOptions
from assessments.reading.talk.intake import read_intake
from assessments.reading.talk.setting import Talk
from tests.assessments.engine.walkthrough import Walkthrough

WEDNESDAY = date(2027, 3, 10)
LEAVE = {
    "kind": {"type": "choice", "options": ["annual leave", "sick leave"], "ask": "What kind of leave?"},
    "first": {"type": "date", "label": "first day", "ask": "When does it start?"},
    "last": {"type": "date", "label": "last day", "ask": "When does it end?", "max": "2027-12-31"},
    "days": {"type": "number", "unit": "day", "min": 1, "max": 20, "ask": "How many days?"},
    "cover": {"type": "text", "ask": "Who will cover for you?"},
}


class Intake(Walkthrough):
    def __init__(self, fields, language="en", ask="What leave do you need?", models=None, **keys):
        super().__init__([{"id": "intake", "type": "intake", "ask": ask, "fields": fields, **keys}], language=language)
        self.language, self.models = language, models or models_for(language)

    @property
    def progress(self):
        return self.state.visits["intake"].progress

    @property
    def values(self):
        return intent.values(self.progress)

    def hear(self, *texts):
        talk = Talk([], [], False, self.language, WEDNESDAY)
        for text in texts:
            with self.graph.voice(""):
                seen = read_intake(self.graph.by_id["intake"], self.progress, text, talk, ReadingOptions(self.models))
            reply = self.give(events.Observed(node="intake", text=text, observations=seen))
        self.assert_replays()
        return reply


def summed_up(**keys):
    intake = Intake(LEAVE, **keys)
    assert intake.hear("annual leave 15 March to 19 March", "Priya").kind == "confirmation"
    return intake
