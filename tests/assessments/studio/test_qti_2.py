import re

import pytest

from assessments.studio.banks import reading
from tests.assessments.studio.qti import (
    MAP,
    TEMPLATE,
    choice,
    declared,
    interaction,
    item_2,
    options,
    outcome,
    scored_if,
)

ABC, BOX = interaction("choice", options("a b c")), interaction("textEntry")
ANSWER, CORRECT = '<variable identifier="R"/>', '<correct identifier="R"/>'
MOST = '<outcomeDeclaration identifier="MAXSCORE" baseType="float"><defaultValue><value>{}</value></defaultValue>'
MOST += "</outcomeDeclaration>"
SETS = "".join(
    f"<simpleMatchSet>{options(each, 'simpleAssociableChoice')}</simpleMatchSet>" for each in ("bow stern", "aft fore")
)
GAPS = options("red green blue", "gapText") + '<p>Port is <gap identifier="g"/>, starboard <gap identifier="h"/>.</p>'
TWO_BOXES = f"<p>{interaction('textEntry')} and {interaction('textEntry', id='S')}</p>"
SUMMED = '<responseProcessing><setOutcomeValue identifier="SCORE"><sum><mapResponse identifier="R"/>'
SUMMED += '<mapResponse identifier="S"/></sum></setOutcomeValue></responseProcessing>'


def value(text, base="float"):
    return f'<baseValue baseType="{base}">{text}</baseValue>'


def number_if(condition):
    return item_2(declared("20", "float"), BOX, scored_if(condition))


def equal(mode, tolerance, operands=ANSWER + CORRECT):
    return f'<equal toleranceMode="{mode}" tolerance="{tolerance}">{operands}</equal>'


def number(expect, tolerance):
    return {"type": "number", "expect": expect, "tolerance": tolerance}


def as_version_3(text):
    def dashed(name):
        return re.sub("[A-Z]", lambda letter: f"-{letter[0].lower()}", name)

    text = re.sub(r"(</?)(?!p\b|img\b)(\w+)", lambda tag: f"{tag[1]}qti-{dashed(tag[2])}", text)
    text = re.sub(r' \w+="', lambda name: dashed(name[0]), text).replace("imsqti_v2p2", "imsqtiasi_v3p0")
    return re.sub(r"qti_v2p1/rptemplates/(\w+)", r"qti_v3p0/rptemplates/\1.xml", text)


CASES = [
    (item_2(declared("b"), ABC), choice("a b c", "b")),
    (item_2(declared("b"), ABC, ""), choice("a b c", "b")),
    (item_2(declared(""), ABC), "no answer is marked as right"),
    (item_2(declared("z"), ABC), "not among its options"),
    (item_2(declared("a,b"), ABC), "several right answers"),
    (item_2(declared("a", mapping={"a": 1, "b": 2}), ABC, MAP), "calls right doesn't earn full marks"),
    (item_2(declared("a", mapping={"a": 1, "b": 1}), ABC, MAP), "any one of several"),
    (item_2(declared("", mapping={"c": 1}), ABC, MAP), choice("a b c", "c")),
    (item_2(declared("a", mapping={"a": 1}) + MOST.format(2), ABC, MAP), "no answer earns full marks"),
    (item_2(declared("b") + MOST.format(0), ABC,
            scored_if(f"<match>{ANSWER}{CORRECT}</match>", score='<variable identifier="MAXSCORE"/>')),
     choice("a b c", "b")),
    (item_2(declared("false"), interaction("choice", options("true false"))), {"type": "boolean", "expect": "no"}),
    (item_2(declared("c,a", cardinality="multiple"), ABC), choice("a b c", ["a", "c"])),
    (item_2(declared("", cardinality="multiple", mapping={"a": 1, "c": 1}), ABC, MAP), choice("a b c", ["a", "c"])),
    (item_2(declared("a,b", cardinality="multiple", mapping=dict.fromkeys("abc", 1), limits='upperBound="2"'), ABC,
            MAP), "several different answers"),
    (item_2(declared("b"), interaction("hottext", f"<p>{options('a b', 'hottext')}</p>")), choice("a b", "b")),
    (item_2(declared("b"), interaction("inlineChoice", options("a b", "inlineChoice"))), choice("a b", "b")),
    (item_2(declared("Keel", "string"), BOX), {"type": "term", "expect": ["Keel"], "match_case": True}),
    (item_2(declared("keel", "string", mapping={"keel": 2, "spine": 2, "hull": 1}), BOX, MAP),
     {"type": "term", "expect": ["keel", "spine"]}),
    (item_2(declared("", "string"), BOX,
            scored_if(f'<stringMatch caseSensitive="false">{ANSWER}{value("keel", "string")}</stringMatch>')),
     {"type": "term", "expect": ["keel"]}),
    (item_2(declared("7", "integer"), interaction("slider")), {"type": "integer", "expect": "7"}),
    (number_if(equal("absolute", "0.5")), number("20", "0.5")),
    (number_if(equal("relative", "10")), number("20", "2")),
    (number_if(equal("absolute", "1 3", CORRECT + ANSWER)), number("21", "2")),
    (number_if(equal("absolute", "1 3")), number("19", "2")),
    (number_if(f"<and><gte>{ANSWER}{value(18)}</gte><lte>{ANSWER}{value(24)}</lte></and>"), number("21", "3")),
    (number_if(f"<lt><subtract>{ANSWER}{CORRECT}</subtract>{value(1)}</lt>"), "calculates with the answer"),
    (number_if(f"<customOperator>{ANSWER}</customOperator>"), "“customOperator”"),
    (number_if(f"<gt>{ANSWER}{value('x', 'string')}</gt>"), "wrong kind of value"),
    (item_2(declared("b"), ABC, TEMPLATE.format("house_rules")), "“house_rules”"),
    (item_2(declared("c,a,b", cardinality="ordered"), interaction("order", options("a b c"))),
     {"type": "list", "expect": ["c", "a", "b"], "ordered": True}),
    (item_2(declared("bow fore,stern aft", "directedPair", "multiple"), interaction("match", SETS)),
     {"type": "choice", "options": ["bow → aft", "bow → fore", "stern → aft", "stern → fore"],
      "expect": ["bow → fore", "stern → aft"]}),
    (item_2(declared("green h,red g", "directedPair", "multiple"), interaction("gapMatch", GAPS)),
     {"type": "list", "expect": ["red", "green"], "ordered": True, "reject": ["blue"]}),
    (item_2(declared("", "string", mapping={"port": 1, "left": 1}) + declared("", "string", id="S", mapping={"red": 1}),
            TWO_BOXES, SUMMED), {"type": "list", "expect": [["port", "left"], "red"], "ordered": True}),
    (item_2(declared("a") + declared("b", id="S"), ABC + interaction("choice", options("a b"), "S")),
     "several questions in one"),
    (item_2(declared("", "string"), interaction("extendedText") + '<rubricBlock view="scorer">It floods</rubricBlock>',
            ""), {"type": "explanation", "expect": ["It floods"]}),
    (item_2(declared("b") + '<templateDeclaration identifier="N"/>', ABC), "drawn anew"),
    (item_2(declared("b"), ABC.replace(">c<", '><img src="c.png"/><')), "picture"),
    (item_2(declared("b"), ABC.replace(">c<", "><")), "has no text"),
    (item_2(declared("b"), interaction("associate")), "its associate interaction has no equal"),
    (item_2(declared("b"), ABC + '<include href="passage.xml"/>'), "another file"),
]  # fmt: skip


@pytest.mark.parametrize(("item", "expected"), CASES, ids=range(len(CASES)))
def test_a_key_is_what_earns_full_marks_in_versions_2_and_3(item, expected):
    for found in (outcome(item), outcome(as_version_3(item))):
        assert expected in found if isinstance(expected, str) else found == expected


def test_feedback_and_notes_for_markers_do_not_give_the_key_away():
    inner = "<prompt>Pick one.</prompt>" + options("a b").replace(">b<", ">b<feedbackInline>Yes!</feedbackInline><")
    rubrics = '<rubricBlock view="scorer">It is b.</rubricBlock><rubricBlock view="candidate">Go on.</rubricBlock>'
    feedback = f'<setOutcomeValue identifier="FEEDBACK"><random>{ANSWER}</random></setOutcomeValue>'
    scoring = scored_if(f"<match>{ANSWER}{CORRECT}</match>", score=value(4))
    scoring = scoring.replace("</responseProcessing>", f"{feedback}</responseProcessing>")
    [(node, _)] = reading.read(item_2(declared("b"), rubrics + interaction("choice", inner), scoring).encode()).nodes
    assert (node["ask"], node["points"]) == ("Which?\nGo on.\nPick one.", "4")
    assert node["fields"]["answer"] == choice("a b", "b")
