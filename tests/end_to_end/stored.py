"""How an installation's results, rulings and certificates read. It runs in `plumbline shell`."""

import json

from django.core.serializers.json import DjangoJSONEncoder

from assessments.attempts import appeals
from assessments.attempts.results import full_result
from assessments.models import Attempt, Version
from coaching.accounts import roles
from coaching.programmes import certificates
from coaching.programmes.models import Certificate
from reviews import services
from reviews.models import Case, Ruling

OF_A_RESULT = ("status", "score", "max_score", "passed", "outcome", "unreached")
OF_A_NODE = ("node", "verdict", "points", "max_points", "reason", "decided_by", "probability")


def reading():
    found = []
    for attempt in Attempt.objects.on_record().order_by("pk"):
        result = full_result(attempt)
        nodes = [[node[key] for key in OF_A_NODE] for node in result["nodes"]]
        found.append([attempt.pk, *(result[key] for key in OF_A_RESULT), nodes])
    found += Ruling.objects.values_list("case", "verdict", "points", "comment")
    for each in map(certificates.described, Certificate.objects.order_by("pk")):
        summaries = [ground["summary"] for ground in each["grounds"]]
        found.append([each["name"], each["completed_on"], each["expires_on"], each["revoked_on"], summaries])
    return json.loads(json.dumps(found, cls=DjangoJSONEncoder))


def _outcomes():
    final = Attempt.objects.on_record().filter(status="completed").order_by("pk")
    counts = [Case.objects.open().count(), Certificate.objects.filter(revoked_at=None).count()]
    return [[str(each.pk), each.passed, each.score] for each in final] + [counts]


def upgraded():
    """It also upholds the verdict on each finished attempt's first question, on appeal."""
    graphs = [each.graph for each in Version.objects.all()]
    found = {"reading": reading(), "before_late_rulings": _outcomes()}
    found["settings"] = list(
        {(each.feedback, each.thresholds_at(node).reject) for each in graphs for node in each.by_id}
    )
    reviewer = roles.enrol("late-reviewer", ["reviewer"])
    for attempt in Attempt.objects.on_record().filter(status="completed"):
        node = full_result(attempt)["nodes"][0]
        verdict = "incorrect" if node["verdict"] == "skipped" else node["verdict"]
        case = appeals.appeal(attempt.pk, node["node"], "Please look again.")
        services.resolve(reviewer, case.pk, services.Decision(verdict))
    return found | {"after_late_rulings": _outcomes()}
