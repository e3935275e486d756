"""Printing and plotting an evaluation's figures for a trainer."""

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from rich.console import Console
from rich.table import Table

from assessments.engine.thresholds import Thresholds
from assessments.evaluation import metrics, papers
from assessments.evaluation.metrics import Operating, percent
from assessments.evaluation.prediction import Prediction

FEW_ANSWERS = 100
BAR_WIDTH = 30


def print_report(console: Console, predictions: Sequence[Prediction], wanted: float) -> None:
    found, curve = metrics.headline(predictions), metrics.frontier(predictions)
    console.print(f"Marked answers: {len(predictions):,}\nRight/wrong accuracy: {percent(found['accuracy'])}")
    console.print(
        f"Decided without a reviewer: {percent(found['decided'])}, agreeing with your marks on "
        f"{percent(found['agreement'])}"
    )
    console.print(
        f"Right answers accepted: {percent(found['right accepted'])}; marked wrong: {percent(found['right failed'])}. "
        f"Other answers accepted: {percent(found['others accepted'])}"
    )
    console.print(f"Contradictions passed: {percent(found['contradictions passed'])}")
    right = [each for each in predictions if each.row.is_correct]
    console.print(
        f"Right answers held up as possibly unsafe: {sum(each.is_suspect for each in right)} of {len(right)}\n"
    )
    console.print(_confusion_table(predictions), _curve_table(curve))
    if choice := metrics.for_agreement(curve, wanted):
        console.print(f"For {wanted:.0%} agreement, deciding {choice.decided:.0%}:")
        console.print(f"  thresholds: {{reject: {choice.reject:g}, accept: {choice.accept:g}}}")
        console.print("These are the best for this very file, so expect a little less on new answers.")
    else:
        console.print(f"No thresholds reach {wanted:.0%} agreement on this file.")
    if len(predictions) < FEW_ANSWERS:
        console.print(f"With under {FEW_ANSWERS} marked answers, all these figures are rough.")


def _confusion_table(predictions: Sequence[Prediction]) -> Table:
    counts, decisions = metrics.confusion(predictions), ("correct", "incorrect", "unclear")
    table = Table("your mark", *decisions, title="If the learner adds nothing")
    for label in sorted({label for label, _ in counts}):
        table.add_row(label, *(str(counts[label, decision]) for decision in decisions))
    return table


def _curve_table(curve: Sequence[Operating]) -> Table:
    table = Table(
        "decided", "agreement", "from 50% to 100%", "reject", "accept", title="Share decided against agreement"
    )
    for choice in dict.fromkeys(metrics.for_share(curve, tenth / 10) for tenth in range(1, 11)):
        bar = "#" * round(max(0, choice.agreement - 0.5) * 2 * BAR_WIDTH)
        table.add_row(
            f"{choice.decided:.0%}", percent(choice.agreement), bar, f"{choice.reject:g}", f"{choice.accept:g}"
        )
    return table


def print_outcomes(
    console: Console, predictions: Sequence[Prediction], thresholds: Thresholds, pass_mark: Decimal, risk: float
) -> None:
    sat = papers.papers_in(predictions)
    console.print(f"Papers: {len(sat):,}, with {len(predictions):,} answers. Pass mark: {pass_mark:.0%}.")
    columns = ("failed wrongly", "passed wrongly", "wrong outcomes", "reviewed before the result", "reviewed in all")
    table = Table("a reviewer marks", *columns, title=f"With an outcome_risk of {risk:g}")
    for name, settings in papers.policies(risk).items():
        found = papers.tally(sat, pass_mark, thresholds=thresholds, **settings)
        shares = (found.wrong, found.reviewed_first / found.answers, found.reviewed / found.answers)
        table.add_row(name, str(found.failed_wrongly), str(found.passed_wrongly), *map(percent, shares))
    console.print(table)
    console.print("The reviewer is taken to mark as you did, and the learner to add nothing when asked again.")
    if len(sat) < FEW_ANSWERS:
        console.print(f"With under {FEW_ANSWERS} papers, these figures are rough.")


def save_plot(path: Path, predictions: Sequence[Prediction], wanted: float) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    curve, found = metrics.frontier(predictions), metrics.headline(predictions)
    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([each.decided for each in curve], [each.agreement for each in curve], ".-", label="best thresholds")
    axes.axhline(wanted, color="grey", linestyle=":", label="wanted")
    if found["agreement"] is not None:
        axes.plot([found["decided"] or 0], [found["agreement"]], "o", label="thresholds in force")
    axes.set(xlabel="Decided without a reviewer", ylabel="Agreement with your marks", xlim=(0, 1.02))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    axes.legend()
    figure.savefig(path, format=path.suffix[1:].lower())
