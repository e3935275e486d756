"""An assessment as the trainer wrote it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from decimal import Decimal
from functools import cached_property, lru_cache
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, JsonValue, StringConstraints

from assessments.engine.base import Amount, MustNot, Spec, Text, Verdict, Wordings, as_list, from_percent
from assessments.engine.edges import END, Edge, follow
from assessments.engine.events import Started
from assessments.engine.library import LIBRARY
from assessments.engine.nodes import Node
from assessments.engine.nodes.base import BaseNode
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.part_names import MADE_UP, label
from assessments.engine.pool import Pool
from assessments.engine.scenario import Scenario
from assessments.engine.state import State, Visit
from assessments.engine.thresholds import Probability, Thresholds
from assessments.engine.translating import texts_in
from coaching.core.text import lines

MAX_NODES = 500
# The catalogues translate these.
SKILL_NAMES = {each.description for each in LIBRARY.values()}

Slug = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]+$", max_length=100)]
Language = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$", max_length=20)]
Feedback = Literal["after_pass", "at_end", "after_each", "score_only", "never"]


@lru_cache(maxsize=256)
def corrected_node(definition: str) -> StrictNode:
    return StrictNode.model_validate_json(definition)


class Graph(Spec):
    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)]
    slug: Slug
    title: Annotated[Text, Field(max_length=200)]
    language: Language = "en"
    documents: Annotated[tuple[Slug, ...], BeforeValidator(as_list), Field(max_length=100)] = ()
    pass_mark: Annotated[Amount, Field(ge=0, le=1), BeforeValidator(from_percent)] = Decimal("0.8")
    outcome_risk: Probability = 0.05
    wait_for: Literal["all", "decisive"] = "all"
    feedback: Feedback = "after_pass"
    must_not: MustNot = ()
    on_unsafe: Literal["mark", "fail"] = "mark"
    max_attempts: Annotated[int, Field(ge=1, le=10_000)] | None = None
    time_limit_minutes: Annotated[Amount, Field(gt=0, le=1_000_000)] | None = None
    # None leaves it to the service's setting.
    audit_share: Probability | None = None
    hide_names: bool = False
    scenario: Scenario = Scenario()
    learn: bool = True
    thresholds: Thresholds = Thresholds()
    nodes: Annotated[
        tuple[Annotated[Node | Pool, Field(discriminator="type")], ...], Field(min_length=1, max_length=MAX_NODES)
    ]
    # By language, and then by a text's very words. So a text that is changed has no translation, and not an old one.
    translations: Annotated[dict[Language, dict[Text, Wordings]], Field(max_length=50)] = {}

    @property
    def languages(self) -> list[str]:
        return [self.language, *self.translations]

    @cached_property
    def texts(self) -> dict[str, str]:
        """Each text that can be translated, with the id of the first node that has it."""
        found = dict.fromkeys([self.title, *self.must_not, *texts_in(self.scenario)], "")
        for node in self.steps:
            is_named = len(node.captures) > 1 or node.gathers_intent
            unlabelled = {name: each for name, each in node.captures.items() if is_named and not each.label}
            names = [label(name, each) for name, each in unlabelled.items() if not MADE_UP.fullmatch(name)]
            feedback = node.feedback_texts() if isinstance(node, StrictNode) else []
            found |= {text: node.id for text in (*texts_in(node), *names, *feedback) if text not in found}
        return {text: node for text, node in found.items() if text not in SKILL_NAMES}

    def translation_for(self, language: str) -> str:
        """The translation that suits a speaker of this language. Blank for the assessment's own language."""
        fitting = [each for each in self.languages if lines.base_of(each) == lines.base_of(language)]
        best = language if language in fitting else next(iter(fitting), "")
        return "" if best == self.language else best

    def voice(self, translation: str) -> AbstractContextManager[None]:
        return lines.speaking(translation or self.language, self.translations.get(translation))

    def title_in(self, language: str) -> str:
        return self.translations.get(self.translation_for(language), {}).get(self.title, [self.title])[0]

    @cached_property
    def steps(self) -> list[BaseNode]:
        """The nodes, with each pool's in its place."""
        return [step for node in self.nodes for step in (node.nodes if isinstance(node, Pool) else [node])]

    @cached_property
    def questions(self) -> dict[str, StrictNode]:
        """The nodes that have a key, by id."""
        return {node.id: node for node in self.steps if isinstance(node, StrictNode)}

    @cached_property
    def pools(self) -> list[Pool]:
        return [node for node in self.nodes if isinstance(node, Pool)]

    @cached_property
    def by_id(self) -> dict[str, BaseNode]:
        return {node.id: node for node in self.steps}

    @cached_property
    def edges(self) -> dict[str, tuple[Edge, ...]]:
        """Each node's outgoing edges, by id.

        A pool's nodes follow one another, and an edge to a pool leads to the first.
        """
        entries, edges = {pool.id: pool.nodes[0].id for pool in self.pools}, dict[str, tuple[Edge, ...]]()
        for node, then in zip(self.nodes, [*(node.id for node in self.nodes[1:]), END], strict=True):
            ids = [each.id for each in node.nodes] if isinstance(node, Pool) else [node.id]
            edges |= {one: (Edge(go=other),) for one, other in pairwise(ids)}
            own = node.next or (Edge(go=then),)
            edges[ids[-1]] = tuple(edge.model_copy(update={"go": entries.get(edge.go, edge.go)}) for edge in own)
        return edges

    @cached_property
    def questions_ahead(self) -> dict[str, int]:
        """By node, the most that can be asked from there on."""
        ahead = {END: 0}
        for node in TopologicalSorter({name: self.successors(name) for name in self.by_id}).static_order():
            if node != END:
                ahead[node] = self.by_id[node].takes_an_answer + max(ahead[then] for then in self.successors(node))
        return ahead

    def replaced(self, **changes: Any) -> "Graph":
        """A copy with these fields changed. It avoids `model_copy`, which would carry the cached properties over."""
        return Graph.model_construct(**{name: getattr(self, name) for name in Graph.model_fields} | changes)

    def with_nodes(self, nodes: Iterable[BaseNode | Pool]) -> "Graph":
        return self.replaced(nodes=tuple(nodes))

    def changed(self, change: Callable[[BaseNode], BaseNode]) -> "Graph":
        return self.with_nodes(
            node.model_copy(update={"nodes": tuple(map(change, node.nodes))})
            if isinstance(node, Pool)
            else change(node)
            for node in self.nodes
        )

    def drawn(self, seed: int, times_asked: Mapping[str, int] | None = None) -> "Graph":
        """The graph with each pool cut down to the nodes that this seed draws."""
        return (
            self.with_nodes(
                node.drawn(seed, times_asked or {}) if isinstance(node, Pool) else node for node in self.nodes
            )
            if self.pools
            else self
        )

    def begun(self, start: Started | State) -> "Graph":
        """The graph that an attempt sets out on: with its draw from the pools, or just the questions that it names."""
        if not start.only:
            return self.drawn(start.seed, start.times_asked)
        return self.replaced(nodes=tuple(_by_itself(self.by_id[name]) for name in start.only), pass_mark=Decimal(1))

    def met_in(self, state: State) -> "Graph":
        """The graph as one attempt met it: with its draw from the pools, and the keys that it was regraded under."""
        corrected: dict[str, BaseNode] = {
            name: corrected_node(visit.regraded.definition) for name, visit in state.visits.items() if visit.regraded
        }
        drawn = self.begun(state)
        if state.is_cut_short:
            # Without the yes there is no pass, whatever points were earned before.
            corrected[state.current.node] = self.by_id[state.current.node].model_copy(update={"must_pass": True})
        for name, visit in state.visits.items() if self.on_unsafe == "fail" else ():
            if visit.unsafe or visit.is_suspect:
                corrected[name] = corrected.get(name, drawn.by_id[name]).model_copy(update={"must_pass": True})
        return drawn.changed(lambda node: corrected.get(node.id, node)) if corrected else drawn

    def only(self, node: BaseNode) -> "Graph":
        """A graph of just this node, for playing it by itself. It has no outcome to guard, so any risk is allowed."""
        return self.replaced(nodes=(node.model_copy(update={"next": ()}),), outcome_risk=1.0)

    def successors(self, node: str) -> list[str]:
        return [edge.go for edge in self.edges[node]]

    def after(self, visit: Visit, verdict: Verdict) -> str:
        if self.is_unconfirmed(visit, verdict):
            return self.provided_for(visit, verdict) or follow(self.edges[visit.node], verdict, {}) or END
        return follow(self.edges[visit.node], verdict, visit.answer | self.missed(visit)) or END

    def leads_to(self, visit: Visit) -> str:
        """Where a judged visit's final verdict leads. A void one leads where the conversation went."""
        return self.after(visit, visit.judged.verdict if visit.judged and visit.verdict == "void" else visit.verdict)

    def is_unconfirmed(self, visit: Visit, verdict: Verdict) -> bool:
        if visit.judged and visit.judged.verdict != "correct":
            # The log says whether the conversation took it so.
            return visit.judged.is_unconfirmed and verdict != "correct"
        return self.by_id[visit.node].gathers_intent and verdict != "correct"

    def provided_for(self, visit: Visit, verdict: Verdict) -> str | None:
        """Where the trainer sends this verdict by naming it, and not merely by an `otherwise`."""
        return follow([edge for edge in self.edges[visit.node] if edge.verdicts], verdict, {})

    def missed(self, visit: Visit) -> dict[str, JsonValue]:
        """The goals that a visit did not cover, as a `missed` value that an edge can test."""
        goals = self.by_id[visit.node].goals
        return {"missed": [name for name in goals if name not in visit.progress.covered]} if goals else {}

    def scenario_at(self, node: str) -> Scenario:
        return getattr(self.by_id[node], "scenario", None) or self.scenario

    def thresholds_at(self, node: str) -> Thresholds:
        return self.thresholds.overridden_by(self.by_id[node].thresholds)

    def frozen_json(self) -> str:
        """The graph as JSON, with every node's thresholds spelt out so that a change of defaults moves nothing."""
        return self.changed(
            lambda node: node.model_copy(update={"thresholds": self.thresholds_at(node.id)})
        ).model_dump_json()


def _by_itself(node: BaseNode) -> BaseNode:
    """A question must then be right. A conversation is taken by itself only as practice, so it loses its marks."""
    marks = {"points": Decimal(0), "must_pass": False} if node.is_conversation else {"must_pass": True}
    return node.model_copy(update={"next": (), **marks})
