"""Parsing a provider's metadata. Nothing here needs Django, so that a capped child process starts quickly."""

from typing import Any

from lxml.etree import LxmlError
from onelogin.saml2.idp_metadata_parser import OneLogin_Saml2_IdPMetadataParser as MetadataParser

from coaching.core.errors import Invalid
from coaching.core.files.tables import check_elements, elements_in


def provider_in(xml: str | bytes) -> dict[str, Any]:
    check_elements(elements_in(xml.encode(errors="replace") if isinstance(xml, str) else xml))
    try:
        found: dict[str, Any] = MetadataParser.parse(xml).get("idp", {})
    except (LxmlError, ValueError) as fault:
        raise Invalid("bad_metadata", "The metadata is not XML. Give the provider's metadata file, whole.") from fault
    return found
