"""Figures over time, as `charts.js` draws them."""

from typing import Any

from assessments.insight.figures import Figures

# Fewer points make no line worth reading.
FEWEST_POINTS = 3


class Charts:
    def __init__(self, figures: Figures) -> None:
        self.unit, self.times = figures.over_time()
        for each in self.times:
            each["hours"] = each["wait"].total_seconds() / 3600 if each["wait"] else None

    def of(self, title: str, series: dict[str, str], is_share: bool = True) -> list[dict[str, Any]]:
        """One chart of the figures that are named in `series`, or none if there is too little time to show."""
        scale = 100 if is_share else 1
        values = {
            label: [None if row[name] is None else round(row[name] * scale, 1) for row in self.times]
            for name, label in series.items()
        }
        lines = {label: each for label, each in values.items() if len(each) - each.count(None) >= FEWEST_POINTS}
        starts = [row["group"] for row in self.times]
        labels = [f"{start:%b %Y}" if self.unit == "month" else f"{start.day} {start:%b}" for start in starts]
        chart = {
            "title": f"{title} by {self.unit}",
            "period": self.unit,
            "labels": labels,
            "series": lines,
            "unit": "%" if is_share else "",
            "table": [row for row in zip(labels, *lines.values(), strict=True) if set(row[1:]) != {None}],
        }
        return [chart] if lines else []
