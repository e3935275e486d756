"""What the benchmarks share: a database of their own, and the demo course in it."""

import logging
import os
from contextlib import contextmanager

import django


@contextmanager
def scratch_database():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.core.management import call_command
    from django.db import connection

    call_command("migrate", verbosity=0)
    logging.disable(logging.WARNING)
    try:
        yield
    finally:
        connection.close_pool()


def demo_course():
    from django.core.files.base import ContentFile

    from assessments.publishing import grounding, versions
    from coaching.ops.demo import course
    from documents.services import ingestion, uploads

    ingestion.ingest(
        uploads.upload(
            ContentFile((course.FOLDER / "handbook.md").read_bytes(), "handbook.md"), course.DOCUMENT, queue=False
        ).pk
    )
    return [
        versions.publish_text((course.FOLDER / name).read_text(), grounding.ground)
        for name in ("practice.yaml", "assessment.yaml")
    ]
