from typing import Any

from django.db import migrations, models


def mark_simulated(apps: Any, schema_editor: Any) -> None:
    apps.get_model("plumbline_assessments", "Attempt").objects.exclude(simulated="").update(purpose="simulated")


class Migration(migrations.Migration):
    dependencies = [("plumbline_assessments", "0005_outcome_checks")]

    operations = [
        migrations.AlterField(
            "escalation",
            "attempt",
            models.ForeignKey("plumbline_assessments.attempt", models.CASCADE, related_name="cases"),
        ),
        migrations.AlterField(
            "example",
            "escalation",
            models.ForeignKey(
                "plumbline_assessments.escalation", models.CASCADE, related_name="examples", db_column="escalation_id"
            ),
        ),
        migrations.RenameField("example", "escalation", "case"),
        migrations.AddField(
            "attempt",
            "purpose",
            models.CharField(
                choices=[("real", "Real"), ("trial", "Trial"), ("simulated", "Simulated")],
                default="real",
                max_length=16,
            ),
        ),
        migrations.RunPython(mark_simulated, migrations.RunPython.noop),
    ]
