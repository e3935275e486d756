from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("plumbline_assessments", "0022_translated_proposals")]

    operations = [
        migrations.AlterModelOptions(
            name="keychange",
            options={
                "ordering": ["-pk"],
                "verbose_name": "answer to recheck",
                "verbose_name_plural": "answers to recheck",
            },
        ),
    ]
