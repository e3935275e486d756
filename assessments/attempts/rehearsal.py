"""Playing messages through the real readers and engine, with no attempt and nothing stored."""

from collections.abc import Sequence
from dataclasses import replace

from assessments.attempts.judging import word_reply
from assessments.attempts.observing import observe
from assessments.engine import events
from assessments.engine.base import Verdict
from assessments.engine.decide import decide
from assessments.engine.nodes.base import BaseNode
from assessments.engine.state import State, fold
from assessments.llm.runner import Runner
from assessments.publishing.basis import Basis


def answer(basis: Basis, state: State, text: str, *, worded: bool = False, with_llm: bool = True) -> list[events.Event]:
    """The events that a message would append."""
    runner = Runner.if_configured() if with_llm else None
    observed = events.Observed(node=state.current.node, text=text, observations=observe(basis, state, text, runner))
    phrased = word_reply(runner, basis, state, observed, len) if runner and worded else None
    return [*decide(basis.graph, state, observed), *filter(None, [phrased])]


def play_node(
    basis: Basis, node: BaseNode, texts: Sequence[str], *, with_llm: bool = True, language: str = ""
) -> list[events.Event]:
    """The log of one node by itself, up to its verdict or the last message."""
    alone = replace(basis, graph=basis.graph.only(node))
    log = decide(alone.graph, State(), events.Started(language=language))
    for text in texts:
        if not (state := fold(log)).ended:
            log += answer(alone, state, text, with_llm=with_llm)
    return log


def verdict_on(basis: Basis, node: BaseNode, texts: Sequence[str], *, with_llm: bool = True) -> Verdict:
    """Returns the verdict that these messages would get at a node, or `open` where the engine would ask for more."""
    return fold(play_node(basis, node, texts, with_llm=with_llm)).current.verdict
