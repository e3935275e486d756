"""A one-question attempt with the real readers, models and engine, and no database."""

from assessments import authoring
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.state import fold
from assessments.llm.runner import Runner
from assessments.reading.context import QuestionContext
from assessments.reading.options import ReadingOptions
from assessments.reading.strict import read_strict
from documents import encoders


class Question:
    def __init__(self, ask, passage, language="en", **fields):
        node = {"id": "q", "type": "strict", "ask": ask, "fields": fields}
        self.graph = authoring.parse({"format": 1, "slug": "q", "title": "Q", "language": language, "nodes": [node]})
        self.context = QuestionContext(ask, language, passage)
        self.models = None

    def state(self, *texts):
        log = decide(self.graph, fold([]), events.Started())
        for text in texts:
            visit = fold(log).current
            options = ReadingOptions(self.models or encoders.usual(), llm=Runner.if_configured(), earlier=visit.said)
            with self.graph.voice(""):
                seen = read_strict(self.graph.nodes[0], visit.progress, text, self.context, options)
            log += decide(self.graph, fold(log), events.Observed(node="q", text=text, observations=seen))
        return fold(log)

    def outcome(self, *texts):
        state = self.state(*texts)
        if state.current.verdict == "open":
            return "clarify" if state.reply.kind == "clarification" else "repeat"
        return state.current.verdict

    def gives(self, wanted, text):
        outcome = self.outcome(text)
        return outcome not in ("correct", "partial") if wanted == "no_credit" else outcome == wanted


def cases(question, **outcomes):
    """Answers are separated by ` | `."""
    return [(question, wanted, text.strip(" ")) for wanted, texts in outcomes.items() for text in texts.split(" | ")]


def short(value):
    return value.context.question[:20] if isinstance(value, Question) else value
