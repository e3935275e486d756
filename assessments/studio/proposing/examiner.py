"""The test that every proposal passes before a trainer sees it."""

from collections.abc import Sequence
from typing import Any

from assessments import authoring
from assessments.attempts import rehearsal
from assessments.engine.graph import Graph
from assessments.publishing import grounding
from assessments.publishing.basis import Basis
from assessments.studio import drafts
from coaching.core.errors import Invalid
from documents.services.passages import Library


class Examiner:
    """Puts a node through the publishing check, against editions whose text it reads only once."""

    def __init__(self, edition_ids: Sequence[int], language: str) -> None:
        self.edition_ids, self.language, self.library = edition_ids, language, Library.of(edition_ids)

    def graph_of(self, node: dict[str, Any]) -> Graph:
        return authoring.parse(drafts.heading("Draft", ["draft"], self.language) | {"nodes": [node]})

    def has_quote(self, quote: str) -> bool:
        return len(quote.split()) > 3 and next(self.library.quoted(quote), None) is not None

    def passes(self, node: dict[str, Any], answer: str = "") -> bool:
        """Whether the node would publish. A question must also bring no warning, and mark this answer right."""
        try:
            graph = self.graph_of(node)
            grounds = grounding.ground_in(self.library, graph)
        except Invalid:
            return False
        basis = Basis(graph, grounds["citations"], self.edition_ids)
        # An objective that its trial warns of is worth mending, and publishing will tell the trainer.
        is_warned = bool(graph.questions) and any(warning.startswith("node") for warning in grounds["warnings"])
        return not is_warned and (
            not answer or rehearsal.verdict_on(basis, graph.steps[0], [answer], with_llm=False) == "correct"
        )
