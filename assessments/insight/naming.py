"""Questions by their words, where figures and stored reports hold only their ids."""

import re
from collections.abc import Iterable, Mapping

from assessments.engine.nodes.base import BaseNode
from assessments.models import Assessment

QUOTED = re.compile(r"“([^”]+)”")
RANDOM_SET = "a random set"


def nodes_named(assessment: Assessment, ids: Iterable[str]) -> dict[str, BaseNode]:
    """Each as it is in the newest version that has it."""
    wanted, found = set(ids), dict[str, BaseNode]()
    for version in assessment.versions.all() if wanted else ():
        found = {name: node for name, node in version.graph.by_id.items() if name in wanted} | found
        if len(found) == len(wanted):
            break
    return found


def words_in(assessment: Assessment, version_number: int) -> dict[str, str]:
    graph = assessment.versions.get(number=version_number).graph
    return {pool.id: RANDOM_SET for pool in graph.pools} | {name: node.words for name, node in graph.by_id.items()}


def with_words(text: str, words: Mapping[str, str]) -> str:
    """Puts a question's words in place of its quoted id."""
    return QUOTED.sub(lambda quoted: f"“{words.get(quoted[1], quoted[1])}”", text)
