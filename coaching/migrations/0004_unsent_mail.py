"""E-mail that was still to be sent becomes deliveries."""

from typing import Any

from django.db import migrations


def carry_over(apps: Any, schema_editor: Any) -> None:
    delivery = apps.get_model("plumbline_core", "Delivery")
    invitations = apps.get_model("plumbline_coaching", "Invitation").objects.order_by("pk")
    untold = apps.get_model("plumbline_assessments", "Attempt").objects.filter(has_news=True, simulated="")
    due = [delivery(kind="invitation", user_id=each.user_id, priority=2) for each in invitations]
    due += [delivery(kind="result", user_id=each.learner_id, subject=str(each.pk)) for each in untold]
    delivery.objects.bulk_create(due, 500)
    invitations.delete()


class Migration(migrations.Migration):
    dependencies = [
        ("plumbline_coaching", "0003_metrics"),
        ("plumbline_core", "0001_initial"),
        ("plumbline_assessments", "0006_purpose"),
    ]
    run_before = [("plumbline_assessments", "0007_deliveries_and_leases")]

    operations = [migrations.RunPython(carry_over, migrations.RunPython.noop)]
