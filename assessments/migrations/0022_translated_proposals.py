from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plumbline_assessments", "0021_retries"),
    ]

    operations = [
        migrations.AddField(
            model_name="proposal",
            name="translations",
            field=models.JSONField(default=dict, help_text="Of its texts, as in the format."),
        ),
    ]
