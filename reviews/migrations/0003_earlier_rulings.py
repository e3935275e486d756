from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def note_rulings_on_their_cases(apps: Any, schema_editor: Any) -> None:
    rulings = apps.get_model("plumbline_reviews", "Ruling").objects.filter(case=OuterRef("pk"))
    apps.get_model("plumbline_assessments", "Escalation").objects.filter(status="resolved", resolved_at=None).update(
        resolved_at=Subquery(rulings.order_by("pk").values("created_at")[:1]),
        ruled_verdict=Subquery(rulings.order_by("-pk").values("verdict")[:1]),
    )


class Migration(migrations.Migration):
    dependencies = [
        ("plumbline_reviews", "0002_people_and_appeals"),
        ("plumbline_assessments", "0002_people_and_appeals"),
    ]
    operations = [migrations.RunPython(note_rulings_on_their_cases, migrations.RunPython.noop)]
