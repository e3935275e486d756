"""Which of the documents' rules a draft asks about."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from assessments.studio import drafts
from assessments.studio.models import Draft
from assessments.studio.proposing.rules import IS_A_RULE, rules_in
from assessments.studio.proposing.statements import Statement, statements_in

ON_A_PAGE = 300


@dataclass(frozen=True)
class Line:
    heading: str
    text: str
    is_rule: bool
    # The ids of the nodes that quote it.
    asked_in: list[str]
    is_proposed: bool


def sentences_in(edition_ids: Sequence[int]) -> list[Statement]:
    """The documents' sentences and table rows, in order."""
    return list({(each.trail, each.source): each for each in statements_in(edition_ids)}.values())


def rules_on_page(edition_ids: Sequence[int], language: str, page: int) -> list[str]:
    """The sentences of one page that are rules. This needs the parser, so a worker does it."""
    on_the_page = sentences_in(edition_ids)[(page - 1) * ON_A_PAGE : page * ON_A_PAGE]
    return [rule.statement.source for rule in rules_in(on_the_page, language) if rule.weight >= IS_A_RULE]


def lines_of(
    draft: Draft, on_the_page: Sequence[Statement], rules: Sequence[str], cited: dict[str, list[str]]
) -> list[Line]:
    """`cited` has, by node, the passages that the publishing check tied it to, for nodes with no `source`."""
    nodes = {str(node.get("id")): node for node in drafts.nodes_in(drafts.data_in(draft.source))}
    quotes = {name: drafts.quotes_in([node]) or cited.get(name, []) for name, node in nodes.items()}
    proposed = drafts.quotes_in(json.loads(each.node) for each in draft.proposals.filter(dropped=False))
    return [
        Line(
            " › ".join(each.trail),
            each.source,
            each.source in rules,
            [name for name in quotes if any(map(each.is_quoted_in, quotes[name]))],
            any(map(each.is_quoted_in, proposed)),
        )
        for each in on_the_page
    ]
