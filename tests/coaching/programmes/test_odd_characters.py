"""Text may hold characters that XML forbids. No export breaks on them."""

from io import BytesIO
from zipfile import ZipFile

import openpyxl
import pytest
from lxml import etree

from assessments import authoring
from assessments.studio.exports.formats import FORMATS, Export
from tests.course import assessment, strict

# All but NUL and surrogates, which nothing lets in.
FORBIDDEN = "".join(map(chr, [*range(1, 9), 11, 12, *range(14, 32), 0xFFFE, 0xFFFF]))


def test_the_matrix_opens_whatever_a_name_holds(campaign, client_for):
    campaign.person("ada", name=f"Ada{FORBIDDEN}Vik 😀")
    campaign.define(title="Desk\uffff")
    campaign.assign()
    exported = client_for("auditor").get("/api/v1/compliance/export/?type=xlsx").content
    headings, row = openpyxl.load_workbook(BytesIO(exported))["Matrix"].values
    assert (headings[-1].strip(), row[0].split()) == ("Desk", ["Ada", "Vik", "😀"])


@pytest.mark.parametrize("name", FORMATS)
def test_exported_questions_are_xml_whatever_their_texts_hold(name):
    odd = f"left{FORBIDDEN}right"
    fields = [
        {"type": "choice", "options": [odd, "other"], "expect": odd},
        {"type": "term", "expect": odd},
        {"type": "list", "ordered": True, "expect": [odd, "other"]},
        {"type": "explanation", "expect": [odd]},
    ]
    graph = authoring.parse(assessment([strict(each["type"], odd, each) for each in fields], title=odd))
    content = Export(graph, name).content()
    files = (
        [content] if name == "moodle" else list(map((package := ZipFile(BytesIO(content))).read, package.namelist()))
    )
    assert sum("".join(etree.fromstring(each).itertext()).count("right") for each in files) >= 8
