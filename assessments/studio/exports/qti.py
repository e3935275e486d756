"""A QTI 2.1 package: an item for each question, a test that keeps their order, and a manifest."""

import io
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from assessments.engine.fields.number import NumberField
from assessments.engine.graph import Graph
from assessments.studio.exports.elements import add, as_file
from assessments.studio.exports.qti_items import item_of, root_of
from assessments.studio.exports.questions import Losses, Question
from coaching.core.text.plain import as_xml_text
from documents.parsing.office.archive import Element

PACKAGING = "http://www.imsglobal.org/xsd/imscp_v1p1"
TEST = "test.xml"


def note(question: Question, losses: Losses) -> None:
    has_unit = isinstance(question.field, NumberField) and question.field.unit
    losses.add("QTI has no units, so the question names the unit and asks for the bare number", question.id, has_unit)


def write(graph: Graph, questions: list[Question]) -> bytes:
    # A node's id need not be a name that XML allows, nor a file system.
    named = {f"item-{number}": question for number, question in enumerate(questions, 1)}
    files = {"imsmanifest.xml": _manifest(graph, list(named)), TEST: _test(graph, named)}
    files |= {f"{name}.xml": item_of(question, name) for name, question in named.items()}
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for path, root in files.items():
            # A ZipInfo has a fixed date, so that one version always gives the same bytes.
            archive.writestr(ZipInfo(path), as_file(root), ZIP_DEFLATED)
    return content.getvalue()


def _test(graph: Graph, named: dict[str, Question]) -> Element:
    test = root_of("assessmentTest")
    test.attrib.update({"identifier": "test", "title": as_xml_text(graph.title)})
    add(test, "outcomeDeclaration", identifier="SCORE", cardinality="single", baseType="float")
    part = add(test, "testPart", identifier="part", navigationMode="linear", submissionMode="individual")
    section = add(part, "assessmentSection", identifier="section", title=graph.title, visible="true")
    for name, question in named.items():
        reference = add(section, "assessmentItemRef", identifier=name, href=f"{name}.xml")
        if question.field and not question.points:
            add(reference, "weight", identifier="WEIGHT", value="0")
    total = add(add(add(test, "outcomeProcessing"), "setOutcomeValue", identifier="SCORE"), "sum")
    add(total, "testVariables", variableIdentifier="SCORE", weightIdentifier="WEIGHT")
    return test


def _manifest(graph: Graph, names: list[str]) -> Element:
    manifest = root_of("manifest", PACKAGING)
    manifest.set("identifier", f"plumbline-{graph.slug}")
    add(metadata := add(manifest, "metadata"), "schema", "QTIv2.1 Package")
    add(metadata, "schemaversion", "1.0.0")
    add(manifest, "organizations")
    resources = add(manifest, "resources")
    add(test := add(resources, "resource", identifier="test", type="imsqti_test_xmlv2p1", href=TEST), "file", href=TEST)
    for name in names:
        add(test, "dependency", identifierref=name)
        resource = add(resources, "resource", identifier=name, type="imsqti_item_xmlv2p1", href=f"{name}.xml")
        add(resource, "file", href=f"{name}.xml")
    return manifest
