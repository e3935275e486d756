from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plumbline_documents", "0002_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="edition",
            name="touched_at",
        ),
        migrations.AddField(
            model_name="edition",
            name="held_until",
            field=models.DateTimeField(help_text="Until then a worker has it in hand.", null=True),
        ),
    ]
