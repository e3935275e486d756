from typing import Any

from django.db import migrations


def say_what_is_known(apps: Any, schema_editor: Any) -> None:
    """A reminder had only its words to show a refusal, and only its key to show its update, as in `update-7:…`."""
    reminders = apps.get_model("plumbline_coaching", "Reminder").objects
    reminders.filter(about="A reminder that could not be delivered").update(outcome="refused")
    for pk, learner_id in apps.get_model("plumbline_coaching", "Update").objects.values_list("pk", "learner"):
        reminders.filter(user=learner_id, key__startswith=f"update-{pk}:").update(update=pk)


class Migration(migrations.Migration):
    dependencies = [("plumbline_coaching", "0012_the_record")]

    operations = [migrations.RunPython(say_what_is_known, migrations.RunPython.noop)]
