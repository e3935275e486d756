"""Evidence packs: a person's or a programme's whole record, in a ZIP that needs nothing but a browser to read."""

import json
import unicodedata
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

import regex
from django.conf import settings
from django.contrib.auth.models import User
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, Q
from django.http import StreamingHttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from assessments.attempts import conversation, log, results
from assessments.attempts.old_facts import key_of
from assessments.models import Attempt
from assessments.models.people import display_name, public_id
from coaching.accounts.profiles import manager_of, zone_of
from coaching.core import teams
from coaching.core.branding import brands
from coaching.core.days import day_of
from coaching.core.errors import Invalid, Unavailable
from coaching.core.web import streaming
from coaching.programmes import certificate_codes, certificate_pdf, certificates, exported_records
from coaching.programmes.facts import attempt_numbers
from coaching.programmes.matrix import BY_NAME
from coaching.programmes.models import Certificate, Programme, Standing
from documents.models import Edition
from documents.services.catalogue import titles_of
from reviews.models import Ruling

File = tuple[str, bytes]


def response(programme: Programme | None, learner: User | None, by: User) -> StreamingHttpResponse:
    if programme is None and learner is None:
        raise Invalid("invalid_request", "Name a programme, a learner or both.")
    about = "-".join(
        slugify(each) or _for_a_file_name(each)
        for each in (programme and programme.slug, learner and display_name(learner))
        if each
    )
    disposition = content_disposition_header(True, f"evidence-{about}-{day_of(timezone.now())}.zip") or ""
    pieces = streaming.piece_by_piece(streaming.zipped(Pack(programme, learner, by).files()))
    return StreamingHttpResponse(pieces, content_type="application/zip", headers={"Content-Disposition": disposition})


def _for_a_file_name(name: str) -> str:
    """Django's `slugify` drops marks, which in Hindi, Tamil and Thai are the vowels."""
    kept = regex.sub(r"[^\p{Letter}\p{Mark}\p{Number}\s_-]", "", unicodedata.normalize("NFKC", name).lower())
    return regex.sub(r"[\s-]+", "-", kept).strip("-_")[:60]


class Pack:
    def __init__(self, programme: Programme | None, learner: User | None, by: User) -> None:
        self.programme, self.learner, self.by = programme, learner, by
        # The versions that its attempts were on, and the editions that were read.
        self.version_ids, self.edition_ids = set[int](), set[int]()
        self.brand = brands.of_team(programme.team_id) if programme else brands.of_person(by)

    def page(self, name: str, template: str, data: dict[str, Any]) -> Iterator[File]:
        data = {"organisation": self.brand.name} | data
        shown = data | {"brand": self.brand, "root": "../" * name.count("/")}
        yield f"{name}.html", render_to_string(f"plumbline/evidence/{template}.html", shown).encode()
        yield f"{name}.json", json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1).encode()

    def files(self) -> Iterator[File]:
        if self.brand.logo:
            yield "logo.png", self.brand.logo_png()
        people = User.objects.filter(Q(pk=self.learner.pk) if self.learner else Q(enrolments__programme=self.programme))
        listed = []
        for number, person in enumerate(people.order_by(*BY_NAME).select_related("identity", "profile__manager"), 1):
            name, record = (
                f"people/{number}-{_for_a_file_name(display_name(person))}",
                self.record_of(person),
            )
            yield from self.page(name, "person", record)
            statuses = [(each["title"], each["status"]) for each in record["programmes"]]
            who = {key: record[key] for key in ("name", "id", "is_active")}
            listed.append(who | {"file": f"{name}.html", "statuses": statuses})
        yield from self.pdfs()
        documents = []
        used = Edition.objects.filter(Q(pk__in=self.edition_ids) | Q(pins__version__in=self.version_ids)).distinct()
        for edition in used.select_related("document"):
            name = f"documents/{edition.document.slug}-edition-{edition.number}{_suffix_of(edition)}"
            if is_stored := edition.has_its_file:
                with edition.file.open("rb") as stored:
                    yield name, stored.read()
            where: dict[str, Any] = {"filename": edition.filename, "file": name if is_stored else None}
            where["withdrawn_at"] = edition.withdrawn_at
            documents.append({**certificates.edition_record(edition), **where})
        about = " · ".join(str(each) for each in (self.programme, self.learner and display_name(self.learner)) if each)
        steps = [str(step) for step in self.programme.steps.all()] if self.programme else []
        summary = {"format": 1, "about": about, "made_at": timezone.now(), "steps": steps}
        yield from self.page("index", "index", summary | {"people": listed, "documents": documents})

    def pdfs(self) -> Iterator[File]:
        """Only a person's pack has them. A programme's would take many times as long."""
        issued = teams.within(self.by, Certificate.objects.all())
        theirs = issued.filter(enrolment__learner=self.learner) if self.learner else ()
        for each in (each for each in theirs if self.programme in (None, each.enrolment.programme)):
            about = certificates.described(each)
            try:
                yield f"certificates/{each.code}.pdf", certificate_pdf.of(about, certificates.brand_of(each))
            except (certificate_pdf.Unprintable, Unavailable) as problem:
                yield f"certificates/{each.code}.txt", f"There is no PDF. {problem.detail}\n{about['url']}\n".encode()

    def record_of(self, person: User) -> dict[str, Any]:
        reached = teams.within(self.by, Programme.objects.all())
        chosen = Q(programme=self.programme) if self.programme else Q(programme__in=reached)
        standings = Standing.objects.at().filter(chosen, learner=person).select_related("enrolment__programme")
        programmes = [_programme_record(each) for each in standings]
        self.edition_ids.update(person.enrolments.filter(chosen).values_list("readings__edition", flat=True))
        attempts = teams.within(self.by, person.attempts.on_record().order_by("created_at"))
        updates = teams.within(self.by, person.updates.all())
        if self.programme:
            grounds = (ground for each in programmes for held in each["certificates"] for ground in held["grounds"])
            assessments = {
                *self.programme.steps.values_list("assessment", flat=True),
                *(g["assessment"] for g in grounds),
            }
            attempts = attempts.filter(assessment__in=assessments)
            updates = updates.filter(version__assessment__in=assessments)
        manager, sat = manager_of(person), list(attempts.select_related("version"))
        numbers = attempt_numbers(sat)
        return {
            "name": display_name(person),
            "id": public_id(person),
            "email": person.email,
            "is_active": person.is_active,
            "time_zone": zone_of(person) or settings.TIME_ZONE,
            "manager": manager and display_name(manager),
            "programmes": programmes,
            "updates": exported_records.updates_of(person, Q(pk__in=updates)),
            "attempts": [self.described(each) | {"number": numbers.get(each.pk)} for each in sat],
        }

    def described(self, attempt: Attempt) -> dict[str, Any]:
        self.version_ids.add(attempt.version_id)
        result, graph = results.full_result(attempt), attempt.version.graph.met_in(log.state_of(attempt))
        view = conversation.describe(attempt, with_transcript=True)
        ruled = Ruling.objects.filter(case__attempt=attempt)
        named = {
            "node": F("case__node"),
            "kind": F("case__kind"),
            "plea": F("case__plea"),
            "by": F("reviewer__username"),
        }
        rulings: list[Any] = list(ruled.values("verdict", "points", "comment", "created_at", **named))
        nodes = [
            {
                **node,
                "key": key_of(graph.by_id[node["node"]]),
                "rulings": [each for each in rulings if each["node"] == node["node"]],
            }
            for node in result["nodes"]
        ]
        return {
            **{
                name: each
                for name, each in view.items()
                if name in ("id", "assessment", "title", "version", "transcript")
            },
            "purpose": attempt.purpose,
            "started_at": attempt.created_at,
            "editions": list(map(certificates.edition_record, attempt.version.editions.select_related("document"))),
            "results": list(attempt.result_changes.values("status", "passed", "score", "max_score", "created_at")),
            "result": {**result, "nodes": nodes},
        }


def _programme_record(standing: Standing) -> dict[str, Any]:
    record = exported_records.of_enrolment(standing.enrolment)
    titles = titles_of([each["document"] for each in record["readings"]])
    for reading in record["readings"]:
        reading["title"] = titles[reading["document"]]
    issuers = {
        each.code: brands.Brand.of(each.issuer) for each in standing.enrolment.certificates.select_related("issuer")
    }
    for certificate in record["certificates"]:
        issuer, short_code = issuers[certificate["code"]], certificate_codes.short(certificate["code"])
        certificate |= {"short_code": short_code, "issued_by": issuer.name, "signatory": issuer.signatory}
    return record | {"status": standing.label, "cause": standing.cause_label, "due_on": standing.next_date}


def _suffix_of(edition: Edition) -> str:
    return f".{ending}" if (ending := slugify(PurePath(edition.filename).suffix)[:10]) else ""
