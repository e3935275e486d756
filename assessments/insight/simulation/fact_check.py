"""Finding the coach's unsupported statements in a transcript, independently of the check that it speaks under."""

import re
from collections.abc import Iterator, Sequence

from assessments.engine.graph import Graph
from assessments.engine.placeholders import PLACEHOLDER
from assessments.insight.simulation.compliance import Line, pattern_of
from coaching.core.text.plain import sentences
from documents import encoders
from documents.services.passages import Library, most_like, passages_in

FIGURE = r"\d+|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|thirty|fifty|hundred)\b"
CLAIMS = re.compile(
    rf"{FIGURE}|\b(?:polic\w+|rules?|handbook|law|must|allowed|entitled|guarantee\w*|free|always|never|insur\w+|covered|charged?|costs?)\b",
    re.I,
)
# The frames in which the engine tells back a key, a value or the trainer's own description.
FRAMED = re.compile(
    r"(?:Also e|E)xpected: |For “|“” |Got it: |You said:? “|Compare: |- |\(Hint: |\(Out of role: |"
    r"The material says: “”"
)
# A sentence with none of these is about the world, and not about the conversation.
OF_THE_TALK = re.compile(
    r"\b(?:i|me|my|you|your|we|let's|that|this|it|here|there|answers?|question|reviewer|unit|material|something)\b|[“(?]",
    re.I,
)
QUOTED = re.compile(r"“([^”]*)”")


class Auditor:
    def __init__(self, graph: Graph, edition_ids: Sequence[int]) -> None:
        self.library = Library.of(edition_ids)
        written = [line for node in graph.steps for line in (*node.lines(), *graph.scenario.lines())]
        self.scripted = [
            re.compile(pattern_of(sentence))
            for line in written
            for sentence in sentences(line)
            if len(PLACEHOLDER.sub("", sentence)) > 8
        ]
        self.written, self.known = written, dict[str, bool]()

    def unsupported(self, lines: Sequence[Line]) -> Iterator[str]:
        heard = "\n".join(line["text"] for line in lines if line["speaker"] == "learner")
        for text in (line["text"] for line in lines if line["speaker"] == "coach"):
            unquoted = QUOTED.sub(
                lambda quote: "“”" if quote[1] in heard or next(self.library.quoted(quote[1]), None) else quote[0], text
            )
            for sentence in sentences(unquoted):
                has_a_fact = CLAIMS.search(sentence) and (not sentence.endswith("?") or re.search(FIGURE, sentence))
                is_claim = has_a_fact or (len(sentence.split()) > 4 and not OF_THE_TALK.search(sentence))
                is_given = FRAMED.match(sentence) or any(pattern.search(sentence) for pattern in self.scripted)
                if is_claim and not is_given and not self.is_supported(sentence):
                    yield sentence

    def is_supported(self, sentence: str) -> bool:
        if sentence not in self.known:
            models = encoders.usual()
            hits = self.library.ranked_chunks(sentence, 3, models) if self.library.editions else []
            near = [
                each.text
                for each in most_like(sentence, [passage for hit in hits for passage in passages_in(hit)], models)[:3]
            ]
            premises = [
                *near,
                *sorted(self.written, key=lambda line: -len(set(line.split()) & set(sentence.split())))[:1],
            ]
            self.known[sentence] = any(
                judged.entails > 0.5 for judged in models.entailer.judge([(each, sentence) for each in premises])
            )
        return self.known[sentence]
