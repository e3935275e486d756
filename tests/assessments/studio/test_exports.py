import io
from io import StringIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from lxml import etree

from assessments import authoring
from assessments.models import Assessment, Version
from assessments.studio.banks import reading
from assessments.studio.exports.formats import FORMATS, Export
from coaching.core.errors import Invalid
from tests.course import BOOKS, FOOD, LOAN, WAIVER, assessment, refusal, strict

ODD = "<b>R&amp;D</b> ]]> \"x\" 'y' {1:SA:=z} <script>é</script>"
CODE = "What does it print?\nif a < b:\n    print(a  |  b)"
NODES = [
    strict("one", ODD, {"type": "choice", "options": [ODD, "||", "a  b", "&lt;"], "expect": "||"}, points="2.5"),
    strict("many", "Pick all that apply", {"type": "choice", "options": list("abcde"), "expect": list("ace")}),
    strict("lone", "Pick all that apply", {"type": "choice", "options": ["a", "b"], "expect": ["b"]}, points=0),
    strict("yes-no", "Is it?", {"type": "choice", "options": ["Yes", "No"], "expect": "No"}),
    strict("true", "True or false? It floats.", {"type": "boolean", "expect": True}),
    strict("no", "Does it float?", {"type": "boolean", "expect": False}),
    strict("term", CODE, {"type": "term", "expect": [ODD, "*", "a*b"]}),
    strict("case", "Cobalt?", {"type": "term", "expect": "Co", "match_case": True}),
    strict("number", "How cold?", {"type": "number", "expect": "-1500.125", "tolerance": "0.001"}),
    strict("date", "When?", {"type": "date", "expect": "2030-04-03"}),
    strict("time", "When?", {"type": "time", "expect": "10:30"}),
    strict("order", "Steps?", {"type": "list", "ordered": True, "expect": [["stop", "<halt>"], "a/b & c", "go"]}),
    strict("signs", "Steps?", {"type": "list", "ordered": True, "expect": ["C#", "a~b}"]}),
    strict("items", "Name two.", {"type": "list", "need": 2, "expect": [["rope", "line"], "or: hook", "• oar"]}),
    strict("why", "Why?", {"type": "explanation", "need": 1, "expect": [["It leaks", "Water gets in"], ODD]}),
]


def graph(nodes, **keys):
    return authoring.parse(assessment(nodes, **keys))


def read_back(content):
    bank = reading.read(content)
    assert (bank.skipped, bank.keyless) == ([], [])
    return graph([node for node, _ in bank.nodes])


def keys_of(graph):
    return [(id, node.points, *node.fields.values()) for id, node in graph.questions.items()]


@pytest.mark.parametrize("name", FORMATS)
def test_an_export_comes_back_with_the_same_keys_points_and_text(name):
    before = graph([{"id": "hello", "type": "info", "say": ODD}, *NODES], title="A/B <\x07>")
    after = read_back(Export(before, name).content())
    assert keys_of(after) == keys_of(before)
    for id in ("hello", "one", "true", "term", "date", "why"):
        assert after.by_id[id].lines() == before.by_id[id].lines()


def test_a_trainers_text_never_becomes_markup():
    exported = graph(NODES)
    package = ZipFile(io.BytesIO(Export(exported, "qti").content()))
    trees = [etree.fromstring(package.read(name)) for name in package.namelist()]
    html = etree.fromstring(Export(exported, "moodle").content()).xpath("//*[@format='html']/text/text()")
    trees += [etree.fromstring(f"<div>{text}</div>") for text in html]
    assert [each for tree in trees for each in tree.iter("{*}b", "{*}script")] == []
    assert sum(ODD in "".join(tree.itertext()) for tree in trees) >= 5


@pytest.mark.parametrize("name", FORMATS)
def test_what_cannot_be_carried_is_named(name):
    both = {"days": {"type": "number", "expect": 21}, "who": {"type": "term", "expect": "Ann", "label": "the lender"}}
    nodes = [
        LOAN | {"next": [{"if": "correct", "go": "draw"}, {"go": "both"}], "must_pass": True},
        {"id": "both", "type": "strict", "ask": "How long, and who?", "fields": both, "points": 3},
        {"id": "draw", "type": "pool", "draw": 1, "nodes": [WAIVER, FOOD]},
        {"id": "about", "type": "intake", "ask": "Who are you?", "fields": {"name": {"type": "text"}}},
        {"id": "bye", "type": "info", "say": "Bye, {{ context.name }}."},
    ]
    export = Export(graph(nodes), name)
    lost = {line.split()[0] + line[line.rindex(":") :] for line in export.losses[:-1]}
    assert lost >= {"Branches: loan.", "Random: draw.", "Role-play,: about.", "Texts: bye.", "A: both.", "A: loan."}
    assert ("QTI: loan." in lost, "Explanations: food." in lost) == (name == "qti", True)
    after = read_back(export.content()).questions
    assert list(after) == ["loan", "both", "waiver", "food"]
    with pytest.raises(Invalid, match="no question"):
        Export(graph(nodes[3:]), name).content()


def test_the_route_the_page_and_the_command_give_the_newest_version(trainer, tmp_path):
    library = Assessment.objects.create(slug="library", title="Library")
    for number, nodes in enumerate([[BOOKS], [WAIVER | {"must_pass": True}]], 1):
        Version.objects.create(
            assessment=library, number=number, definition=graph(nodes).frozen_json(), citations={"waiver": []}
        )
    route, pages = "/api/v1/assessments/library/export/", f"/admin/plumbline_assessments/assessment/{library.pk}"
    overview = trainer.get(f"{pages}/change/").text
    assert overview.index(f"becomes an ordinary one: “{WAIVER['ask']}”") < overview.index(f"{pages}/export/?type=qti")
    for name, each in FORMATS.items():
        response = trainer.get(f"{route}?type={name}", HTTP_ACCEPT=each.media_type)
        assert response["Content-Disposition"] == f'attachment; filename="library.{each.ending}"'
        assert list(read_back(response.content).questions) == ["waiver"]
        said = StringIO()
        call_command("export", "library", format=name, output=tmp_path / name, stdout=said, stderr=said)
        assert response.content == (tmp_path / name).read_bytes() == trainer.get(f"{pages}/export/?type={name}").content
        assert "becomes an ordinary one: waiver" in said.getvalue()
    assert refusal(trainer.get(f"{route}?type=pdf"))[0] in (400, 422)
    assert "Choose one of the formats" in trainer.get(f"{pages}/export/?type=pdf", follow=True).text
    with pytest.raises(CommandError, match="can't be written"):
        call_command("export", "library", format="qti", output=tmp_path, stderr=StringIO())
