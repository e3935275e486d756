from typing import Any

from django.db import migrations, models

from documents.titles import LONGEST_TITLE, from_filename


def sole_top_heading(edition: Any) -> str:
    """The first line, if it is a heading that all the others stand under."""
    trails = [each.split(" > ") for each in edition.chunks.exclude(heading="").values_list("heading", flat=True)]
    tops = {trail[0] for trail in trails} - {name for trail in trails for name in trail[1:]}
    page = edition.pages.order_by("number").first()
    first_line: str = page.text.partition("\n")[0] if page else ""
    return first_line[:LONGEST_TITLE] if tops == {first_line} else ""


def give_titles(apps: Any, schema_editor: Any) -> None:
    for document in apps.get_model("plumbline_documents", "Document").objects.all():
        editions = document.editions.order_by("-number")
        edition = editions.filter(status="ready").first() or editions.first()
        if edition:
            edition.own_title = sole_top_heading(edition)
            edition.save(update_fields=["own_title"])
        document.title = (edition and edition.own_title) or from_filename(
            edition.filename if edition and edition.filename else document.slug
        )
        document.save(update_fields=["title"])


class Migration(migrations.Migration):
    dependencies = [("plumbline_documents", "0007_drawings")]

    operations = [
        migrations.AlterModelOptions(name="document", options={"ordering": ["title", "slug"]}),
        migrations.AddField(
            model_name="document",
            name="title",
            field=models.CharField(default="", max_length=200),
            preserve_default=False,
        ),
        migrations.AddField(model_name="document", name="is_title_edited", field=models.BooleanField(default=False)),
        migrations.AddField(
            model_name="edition",
            name="own_title",
            field=models.CharField(blank=True, help_text="What the file calls itself, if anything.", max_length=200),
        ),
        migrations.RunPython(give_titles, migrations.RunPython.noop),
    ]
