import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plumbline_coaching", "0013_earlier_reminders"),
        ("plumbline_core", "0004_organisation"),
    ]

    operations = [
        migrations.AddField(
            model_name="certificate",
            name="issuer",
            field=models.ForeignKey(
                help_text="Null if no organisation had been named.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="plumbline_core.issuer",
            ),
        ),
    ]
