"""Plays an attempt through the engine alone, with observations written by hand."""

from assessments import authoring
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.observations import Observations, PointReading, Reading
from assessments.engine.replay import differences, replay
from assessments.engine.scoring import score
from assessments.engine.state import fold
from tests.course import assessment, strict


def ask(id, **keys):
    """A question whose key is 7."""
    return strict(id, f"What is {id}?", {"type": "number", "expect": 7, "min": 0, "max": 99}, **keys)


def why(id, key_points=1, **keys):
    """A question that wants so many key points."""
    field = {"type": "explanation", "expect": [f"Secret reason {number}" for number in range(key_points)]}
    return strict(id, f"Why {id}?", field, **keys)


def info(id, say="Note this.", **keys):
    return {"id": id, "type": "info", "say": say, **keys}


class Walkthrough:
    def __init__(self, nodes, context=None, seed=0, **keys):
        self.graph, self.log = authoring.parse(assessment(nodes, **keys)), []
        self.give(events.Started(context=context or {}, seed=seed))

    @property
    def state(self):
        return fold(self.log)

    @property
    def score(self):
        return score(self.graph, self.state)

    @property
    def verdicts(self):
        return {node: visit.verdict for node, visit in self.state.visits.items()}

    def give(self, given):
        # Through JSON, as a stored log goes.
        self.log += [
            events.EVENTS.validate_json(event.model_dump_json()) for event in decide(self.graph, self.state, given)
        ]
        return self.state.reply

    def say(self, text, request=None, failed=False, **readings):
        seen = Observations(readings=readings, request=request, failed=failed)
        return self.give(events.Observed(node=self.state.current.node, text=text, observations=seen))

    def talk(self, text, **seen):
        return self.give(events.Observed(node=self.state.current.node, text=text, observations=Observations(**seen)))

    def answer(self, number):
        return self.say(f"it is {number}", value=Reading(value=str(number), quote=str(number)))

    def explain(self, *probabilities, text="my words", contradiction=0, **seen):
        points = [PointReading(probability=each, contradiction=contradiction, quote=text) for each in probabilities]
        return self.say(text, value=Reading(points=points, **{"similarity": 0.5} | seen))

    def stick_to(self, *probabilities):
        """Says the same until the conversation moves on."""
        node = self.state.current.node
        while (reply := self.explain(*probabilities)).node == node:
            pass
        return reply

    def stay_vague(self):
        return [self.say("hmm") for _ in range(3)][-1]

    def rule(self, node, verdict, points=None, **more):
        return self.give(events.Ruled(node=node, verdict=verdict, points=points, **more))

    def assert_replays(self):
        again = fold(replay(self.graph, self.log))
        assert differences(self.graph, self.log) == []
        assert (again, score(self.graph, again)) == (self.state, self.score)
