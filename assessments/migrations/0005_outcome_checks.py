from django.apps.registry import Apps
from django.db import migrations, models


def flag_waiting_cases(apps: Apps, schema_editor: object) -> None:
    cases = apps.get_model("plumbline_assessments", "Escalation").objects
    cases.filter(status="open", kind="escalation", attempt__status="awaiting_review").update(holds_result=True)


class Migration(migrations.Migration):
    dependencies = [
        ("plumbline_assessments", "0004_insight"),
    ]

    operations = [
        migrations.AddField(
            model_name="escalation",
            name="holds_result",
            field=models.BooleanField(default=False, help_text="It is open, and a result waits for its ruling."),
        ),
        migrations.AddField(
            model_name="example",
            name="rules",
            field=models.PositiveSmallIntegerField(
                default=1, help_text="The rules of marking that gave the probability."
            ),
        ),
        migrations.AddIndex(
            model_name="escalation",
            index=models.Index(
                condition=models.Q(("status", "open")), fields=["-holds_result", "id"], name="open_by_urgency"
            ),
        ),
        migrations.RunPython(flag_waiting_cases, migrations.RunPython.noop),
    ]
