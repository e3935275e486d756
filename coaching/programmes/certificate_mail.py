"""Telling a learner that a certificate has been issued or revoked."""

from contextlib import suppress

from coaching.core.models import Delivery
from coaching.notifications import mime, smtp
from coaching.programmes import certificate_pdf, certificates
from coaching.programmes.models import Certificate


def send(delivery: Delivery) -> bool:
    certificate = Certificate.objects.filter(pk=delivery.subject).first()
    if certificate is None or not delivery.person.is_active or not delivery.person.email:
        return False
    with smtp.speaking_to(delivery.person):
        about = certificates.described(certificate)
        attached: list[mime.Attachment] = []
        if not certificate.revoked_at:
            # Another try would not help, so the message goes without it, and says what to do.
            with suppress(certificate_pdf.Unprintable):
                pdf = certificate_pdf.of(about, certificates.brand_of(certificate))
                attached.append(("certificate.pdf", pdf, "application/pdf"))
    return smtp.send(
        delivery.person,
        "certificate",
        certificate.path,
        attached,
        team_id=certificate.enrolment.programme.team_id,
        certificate=about,
        has_pdf=bool(attached),
        has_a_newer=not certificates.is_their_newest(certificate),
    )
