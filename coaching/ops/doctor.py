"""What is misconfigured, and how to mend it. Each check gives nothing where all is well."""

import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from difflib import get_close_matches

import psycopg
import redis
from allauth.mfa.models import Authenticator
from django.conf import settings
from django.core import checks, mail
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from assessments.llm.job import Job, strict_object
from assessments.llm.runner import Runner
from assessments.models import Turn
from assessments.reading.explanation.grader import graders_for
from coaching.accounts.sso.models import Provider
from coaching.core.background.remote import valkey
from coaching.core.config.environment import Environment
from coaching.core.database import sealed
from coaching.core.models import Delivery
from coaching.integrations.lms.models import RecordStore
from coaching.integrations.webhooks.models import Endpoint
from coaching.ops import health, stored_files
from coaching.ops.stack import addresses
from coaching.programmes import certificate_fonts
from documents import encoders
from documents.encoders import store
from documents.encoders.runtime import Encoder

LEAST_FREE_BYTES = 2**30
LLM_ADVICE = {
    "unreachable": "Start the server, or correct OPENAI_BASE_URL, which usually ends in /v1.",
    "http_401": "Correct OPENAI_API_KEY.",
    "http_404": "Correct PLUMBLINE_LLM_MODEL, or OPENAI_BASE_URL, which usually ends in /v1.",
    "http_400": "Try PLUMBLINE_LLM_TOKEN_PARAMETER=max_completion_tokens, and an empty PLUMBLINE_LLM_TEMPERATURE.",
    "timeout": "Raise PLUMBLINE_LLM_SECONDS, or use a faster model.",
    "cut_off": "Raise PLUMBLINE_LLM_EXTRA_TOKENS, or set PLUMBLINE_LLM_REASONING=none.",
}


@dataclass(frozen=True)
class Finding:
    what: str
    advice: str
    # Something that may be meant, and so doesn't fail the command.
    is_note: bool = False


def _variables() -> Iterator[Finding]:
    for name in os.environ:
        if (
            name.startswith("PLUMBLINE_")
            and name not in Environment.known
            and not name.startswith("PLUMBLINE_LLM_MODEL_")
        ):
            alike = get_close_matches(name, Environment.known, n=1, cutoff=0.75)
            yield Finding(f"{name} is no setting.", f"Did you mean {alike[0]}?" if alike else "Unset it.")
    for message in checks.run_checks():
        if message.is_serious():
            yield Finding(message.msg, message.hint or "See the settings in the operator's guide.")
    if os.environ.get("PLUMBLINE_HOSTS") and not settings.SECURE_SSL_REDIRECT:
        yield Finding(
            "Passwords and tokens may travel unencrypted.", "Put a TLS proxy in front, and set PLUMBLINE_HTTPS=1."
        )
    if os.environ.get("PLUMBLINE_HOSTS") and not os.environ.get("PLUMBLINE_URL"):
        yield Finding("Links in e-mail would lead to loopback.", "Set PLUMBLINE_URL to where people reach the service.")
    if os.environ.get("PLUMBLINE_S3_BUCKET") and not os.environ.get("PLUMBLINE_SECRET_KEY"):
        yield Finding(
            "Each home has a secret of its own.", "With several machines, give all one PLUMBLINE_SECRET_KEY.", True
        )


def _database() -> Iterator[Finding]:
    try:
        with psycopg.connect(addresses.libpq_url(), connect_timeout=5) as direct:
            has_vector = direct.execute("SELECT 1 FROM pg_available_extensions WHERE name = 'vector'").fetchone()
    except psycopg.Error as fault:
        yield Finding(
            f"It can't be reached: {str(fault).splitlines()[0]}", "Start PostgreSQL, or correct DATABASE_URL."
        )
        return
    executor = MigrationExecutor(connection)
    if not has_vector:
        yield Finding("pgvector is not installed.", "Install it on the database server.")
    elif executor.migration_plan(executor.loader.graph.leaf_nodes()):
        yield Finding("It is not set up for this release.", "Run `plumbline migrate`, which `plumbline up` does too.")
    elif stuck := Turn.objects.unanswered().filter(created_at__lt=timezone.now() - timedelta(minutes=5)).count():
        yield Finding(f"{stuck} messages have waited over five minutes.", "Check that a worker and beat are running.")
    else:
        yield from _undelivered()
        yield from _secrets()


def _undelivered() -> Iterator[Finding]:
    if failed := Delivery.objects.failed().mail().count():
        yield Finding(f"{failed} e-mails could not be delivered.", "See why under Deliveries in the admin.", True)
    if failed := Delivery.objects.failed().exclude(receiver_queue="").count():
        yield Finding(
            f"{failed} messages to other systems were not delivered.",
            "See why under Webhooks, LMS activities or LMS set-up.",
            True,
        )


def _secrets() -> Iterator[Finding]:
    apps = Authenticator.objects.filter(type=Authenticator.Type.TOTP).select_related("user")
    stored = [
        *((each.sealed_secret, f"The client secret for {each}") for each in Provider.objects.exclude(sealed_secret="")),
        *((each.sealed_secret, f"The secret of webhook {each.pk}") for each in Endpoint.objects.all()),
        *((each.sealed_password, f"The password of record store {each.pk}") for each in RecordStore.objects.all()),
        *((each.data["secret"], f"The second factor of {each.user}") for each in apps),
    ]
    for secret, what in stored:
        try:
            sealed.unseal(secret)
        except sealed.Unreadable:
            yield Finding(
                f"{what} was stored under another secret key.", "Restore PLUMBLINE_SECRET_KEY, or set it anew."
            )


def _workers() -> Iterator[Finding]:
    try:
        if not valkey().exists(health.HEARTBEAT):
            yield Finding(
                "No worker has shown life in the last 30 seconds.", "Run `plumbline up`, or start a worker and beat."
            )
    except (redis.RedisError, ValueError) as fault:
        yield Finding(f"Valkey can't be reached: {fault}", "Start it, or correct REDIS_URL.")


def _models() -> Iterator[Finding]:
    for kind, name in encoders.usual().by_kind().items():
        folder = store.folder_for(kind, name, settings.CACHE_DIR)
        if failure := store.last_failure(folder):
            yield Finding(failure, "Correct the name, or let the worker reach Hugging Face. It tries again by itself.")
        elif not folder.exists():
            yield Finding(f"{name} is not downloaded yet.", "A worker does that when it starts.", True)
        else:
            try:
                Encoder(name, folder)
            except Exception as fault:
                # ONNX Runtime and the tokenizer each have errors of their own.
                yield Finding(f"{name} can't be loaded: {fault}", f"Delete {folder}, and start the worker again.")
    if graders_for(encoders.usual(), "en").name.endswith("/portable"):
        yield Finding("The grader was fitted for other models.", "Fit one with `plumbline fit_explanations`.", True)


def _fonts() -> Iterator[Finding]:
    if failure := certificate_fonts.last_failure():
        yield Finding(failure, "Let the service reach conda-forge, and restart it.")
    elif not certificate_fonts.are_installed():
        yield Finding("Certificates' fonts are not downloaded yet.", "The service does that when it starts.", True)


def _storage() -> Iterator[Finding]:
    try:
        default_storage.delete(default_storage.save("doctor", ContentFile(b"written by plumbline doctor")))
    except Exception as fault:
        # Each backend has errors of its own.
        advice = (
            "Check the folder's permissions. For PLUMBLINE_S3_BUCKET, install the `s3` extra and check the AWS_ "
            "variables."
        )
        yield Finding(f"A file can't be stored: {fault}", advice)
    else:
        yield from _missing_uploads()
    if settings.HOME.exists() and shutil.disk_usage(settings.HOME).free < LEAST_FREE_BYTES:
        yield Finding(f"Under 1 GB is free in {settings.HOME}.", "Make room, or move PLUMBLINE_HOME.")


def _missing_uploads() -> Iterator[Finding]:
    try:
        with psycopg.connect(addresses.libpq_url(), connect_timeout=5) as direct:
            listed = stored_files.listed_in(direct) or []
    except psycopg.Error:
        yield Finding("The uploads were not checked.", "Mend the database first.", True)
        return
    if missing := [str(each) for each in listed if not default_storage.exists(each.name)]:
        yield Finding(f"\n{'':9}".join(["These uploads are missing:", *missing]), stored_files.MEND)


def _email() -> Iterator[Finding]:
    if settings.EMAIL_BACKEND.endswith("console.EmailBackend"):
        yield Finding("E-mail only goes to the worker's log.", "Set PLUMBLINE_EMAIL_URL to send it.", True)
    try:
        with mail.get_connection():
            pass
    except OSError as fault:
        yield Finding(f"The mail server can't be used: {fault}", "Correct PLUMBLINE_EMAIL_URL.")


def _llm() -> Iterator[Finding]:
    if os.environ.get("OPENAI_BASE_URL") and not settings.LLM_MODEL:
        yield Finding("OPENAI_BASE_URL is set, but no LLM is used.", "Set PLUMBLINE_LLM_MODEL to use one.", True)
    if runner := Runner.if_configured():
        runner.run(Job("doctor", 1, "Say that you are ready.", 20), strict_object({"ready": {"type": "boolean"}}), {})
        if runner.failed:
            outcome = runner.calls[-1].outcome if runner.calls else "timeout"
            yield Finding(
                f"A trial call failed ({outcome}).",
                LLM_ADVICE.get(outcome, "Use a server and model that can keep to a JSON schema."),
            )


CHECKS: dict[str, Callable[[], Iterator[Finding]]] = {
    "Settings": _variables,
    "Database": _database,
    "Workers": _workers,
    "Models": _models,
    "Fonts": _fonts,
    "Storage": _storage,
    "E-mail": _email,
    "LLM": _llm,
}
