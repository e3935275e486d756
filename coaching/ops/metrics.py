"""Prometheus metrics for the whole service, from any one web process."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import Any

import redis
from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from rest_framework.request import Request

from assessments.attempts import counters
from assessments.models import Case, Turn
from coaching.core.models import Delivery
from coaching.core.web.views import ApiView
from coaching.ops import health
from documents.models import Edition

COUNTERS = {
    "clarifications": ("Clarifications asked.", "doubt"),
    "escalations": ("Answers sent to a reviewer.", "reason"),
    "llm_calls": ("Calls to the LLM. An outcome other than ok or cached is a failure.", "outcome"),
}
HISTOGRAMS = {
    "turn_seconds": "From storing a message to storing its reply.",
    "grounding_similarity": "How like the documents each message is.",
}


class Service(Collector):
    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("plumbline_healthy", "Whether a turn can be judged.", health.fault() is None)
        unanswered = Turn.objects.unanswered()
        depth = GaugeMetricFamily("plumbline_queue_depth", "Work that is stored and not finished.", labels=["queue"])
        depth.add_metric(["turns"], unanswered.count())
        depth.add_metric(["documents"], Edition.objects.unfinished().count())
        depth.add_metric(["reviews"], Case.objects.open().count())
        depth.add_metric(["deliveries"], Delivery.objects.waiting().count())
        yield depth
        yield GaugeMetricFamily(
            "plumbline_failed_deliveries", "Messages given up on.", Delivery.objects.failed().count()
        )
        oldest = unanswered.order_by("created_at").values_list("created_at", flat=True).first()
        waited = (timezone.now() - oldest).total_seconds() if oldest else 0
        yield GaugeMetricFamily("plumbline_oldest_turn_seconds", "The age of the oldest unanswered message.", waited)
        with suppress(redis.RedisError):
            yield from _counted(counters.read())


def _counted(read: dict[str, dict[str, float]]) -> Iterator[Metric]:
    for name, (about, label) in COUNTERS.items():
        counter = CounterMetricFamily(f"plumbline_{name}", about, labels=[label])
        for value, count in read.get(name, {}).items():
            counter.add_metric([value], count)
        yield counter
    for name, about in HISTOGRAMS.items():
        counts, limits = read.get(name, {}), list(map(str, counters.BUCKETS[name]))
        buckets = list(zip([*limits[:-1], "+Inf"], accumulate(counts.get(limit, 0) for limit in limits), strict=True))
        yield HistogramMetricFamily(f"plumbline_{name}", about, buckets, counts.get("sum", 0))


@extend_schema(exclude=True)
class Metrics(ApiView):
    permissions = {"GET": ["plumbline_coaching.view_metrics"]}

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Ignores the Accept header, since Prometheus doesn't accept JSON, which is all that the API renders."""
        return super().perform_content_negotiation(request, force=True)

    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(generate_latest(Service()), CONTENT_TYPE_PLAIN_0_0_4)
