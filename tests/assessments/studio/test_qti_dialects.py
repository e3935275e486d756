"""QTI 1.2 as Brightspace, Canvas New Quizzes and Respondus are known to write it. None of it came out of them."""

import io
from zipfile import ZipFile

import pytest

from assessments.studio.banks import reading
from tests.assessments.studio import qti
from tests.assessments.studio.qti import choice, item_1, outcome, pick, quiz_1, rule, var, words
from tests.assessments.studio.test_qti_1 import PAIRS, listed

D2L = 'xmlns:d2l="http://desire2learn.com/xsd/d2lcp_v2p0"'
SETTINGS = "<response_extension><d2l:grading_type>0</d2l:grading_type></response_extension>"
REGEXP = "<var_extension><d2l:answer_is_regexp>{}</d2l:answer_is_regexp></var_extension>"
SUM = (
    f'<respcondition><conditionvar>{var(0, "D2L_Incorrect")}</conditionvar><setvar varname="que_score">1</setvar>'
    '</respcondition><respcondition><setvar varname="que_score" action="Set">D2L_Correct</setvar></respcondition>'
)


def about(**given):
    field = "<qti_metadatafield><fieldlabel>{}</fieldlabel><fieldentry>{}</fieldentry></qti_metadatafield>"
    return f"<qtimetadata>{''.join(field.format(*each) for each in given.items())}</qtimetadata>"


def brightspace(kind, responses, rules="", after="", ask="Which?", label="Q"):
    return (
        f'<item {D2L} ident="OBJ" label="{label}"><itemmetadata>{about(qmd_questiontype=kind, qmd_weighting="2.000")}'
        f"</itemmetadata><itemproc_extension><d2l:difficulty>1</d2l:difficulty></itemproc_extension><presentation><flow>"
        f"{words(ask)}{SETTINGS}{responses}</flow></presentation><resprocessing>{rules}</resprocessing>{after}</item>"
    )


def blank(id="r", more=""):
    label = f'<response_label ident="{id}_ANS"/>'
    return f'<response_str ident="{id}_STR"><render_fib fibtype="String" {more}>{label}</render_fib></response_str>'


def typed(text, weight=100, id="r", case="no", more=""):
    return rule(var(text, f"{id}_ANS", more=f'case="{case}"') + more, f"{weight:.9f}")


def group(options, id="r", cardinality="Single", stem=""):
    return (
        pick(options, id, cardinality, stem)
        .replace("response_lid ident", "response_grp respident")
        .replace("_lid", "_grp")
    )


def count(condition, counter="D2L_Correct", amount="1"):
    return rule(condition, amount, "Add").replace("<setvar", f'<setvar varname="{counter}"')


def wrong(condition):
    return count(condition, "D2L_Incorrect")


def no(condition):
    return f"<not>{condition}</not>"


MANY = pick("a b c", cardinality="Multiple")
MATCHES = [(var("fore", "x"), True), (var("aft", "x"), False), (var("fore", "y"), False), (var("aft", "y"), True)]
PLACES = "".join(count(var(place, id)) + wrong(no(var(place, id))) for id, place in zip("abc", "231", strict=True))
EMPTY = '<response_label ident="e"><material><mattext/></material></response_label></render_choice>'


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (
            brightspace("Multiple Choice", pick("a b"), rule(var("a"), "0.0") + rule(var("b"), "100.0")),
            choice("a b", "b"),
        ),
        (
            brightspace(
                "Multiple Choice", pick("a b").replace("</render_choice>", EMPTY), rule(var("e"), 0) + rule(var("b"))
            ),
            choice("a b", "b"),
        ),
        (brightspace("Multiple Choice", pick("a b"), rule(var("a"), 0) + rule(var("b"), 0)), "no answer is marked"),
        (
            brightspace("True/False", pick("True False"), rule(var("True"), 0) + rule(var("False"))),
            {"type": "boolean", "expect": "no"},
        ),
        (
            brightspace("Multi-Select", MANY, count(var("a")) + wrong(var("b")) + count(var("c"), amount="") + SUM),
            choice("a b c", ["a", "c"]),
        ),
        (
            brightspace("Multi-Select", MANY, count(var("a")) + count(no(var("b"))) + count(var("c")) + SUM),
            choice("a b c", ["a", "c"]),
        ),
        (
            brightspace("Multi-Select", MANY, count(var("a") + no(var("b")) + var("c")) + SUM),
            choice("a b c", ["a", "c"]),
        ),
        (
            brightspace("Multi-Select", MANY, count(var("b") + no(var("a") + var("c")), "que_score", "100")),
            choice("a b c", ["b"]),
        ),
        (
            brightspace("Short Answer", blank(), typed("4.10") + typed("four", 50, more=REGEXP.format("no"))),
            {"type": "term", "expect": ["4.10"]},
        ),
        (
            brightspace("Short Answer", blank(), typed("Co", case="yes")),
            {"type": "term", "expect": ["Co"], "match_case": True},
        ),
        (
            brightspace("Short Answer", blank(), typed(r"^(safe|no\. 1)$", more=REGEXP.format("yes"))),
            {"type": "term", "expect": ["safe", "no. 1"]},
        ),
        (brightspace("Short Answer", blank(), typed("colou?r", more=REGEXP.format("yes"))), "a regular expression"),
        (
            brightspace(
                "Fill in the Blanks",
                blank("x") + words("and") + blank("y"),
                typed("safe", 50, "x") + typed("Safe", 50, "x") + typed("hook", 50, "y"),
            ),
            listed(["safe", "Safe"], "hook"),
        ),
        (
            brightspace(
                "Multi-Short Answer",
                blank(more='d2l:input_boxes="2"'),
                typed("a", 50) + typed("b", 50) + typed("c", 50),
            ),
            {"type": "list", "expect": ["a", "b", "c"], "need": "2"},
        ),
        (
            brightspace("Multi-Short Answer", blank(more='d2l:input_boxes="1"'), typed("a") + typed("b")),
            {"type": "term", "expect": ["a", "b"]},
        ),
        (
            brightspace(
                "Multi-Short Answer", blank(), rule(var("a", "r_ANS") + var("A1", "r_ANS"), 50) + typed("b", 50)
            ),
            {"type": "list", "expect": [["a", "A1"], "b"]},
        ),
        (
            brightspace(
                "Matching",
                group("aft fore", "x", stem="bow") + group("aft fore", "y", stem="stern"),
                "".join((count if is_right else wrong)(test) for test, is_right in MATCHES) + SUM,
            ),
            PAIRS,
        ),
        (brightspace("Ordering", group("a b c", cardinality="Ordered"), PLACES + SUM), listed("c", "a", "b")),
        (brightspace("Ordering", group("a b c", cardinality="Ordered"), count(var(1, "a"))), "a place of its own"),
        (
            brightspace("Long Answer", blank(), after=f"<answer_key>{words('It leaks.')}</answer_key>"),
            {"type": "explanation", "expect": ["It leaks."]},
        ),
        (brightspace("Arithmetic", blank()), "drawn anew"),
        (brightspace("Likert", pick("a b")), "an opinion"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and value[0] != "<" else "",
)
def test_brightspace(item, expected):
    found = outcome(quiz_1(item))
    assert expected in found if isinstance(expected, str) else found == expected


def test_brightspaces_blank_stays_in_its_sentence_with_its_points_and_feedback():
    general = f'<itemfeedback ident="Q">{words("It locks.")}</itemfeedback>'
    item = brightspace("Fill in the Blanks", blank() + words("."), typed("safe"), general, "Cash goes in the")
    [(node, note)] = reading.read(quiz_1(item).encode()).nodes
    assert (node["ask"], node["points"], note) == ("Cash goes in the ____.", "2", "")
    assert node["feedback"] == {"general": "It locks."}


def test_brightspaces_feedback_on_each_option_of_several():
    rules = [count(var("a")), wrong(var("b")), count(var("c"))]
    shown = (each.replace("</respc", f'<displayfeedback linkrefid="IF{n}"/></respc') for n, each in enumerate(rules))
    texts = "".join(
        f'<itemfeedback ident="IF{n}">{words(text)}</itemfeedback>' for n, text in enumerate(["A.", "B.", ""])
    )
    assert outcome(quiz_1(brightspace("Multi-Select", MANY, "".join(shown) + SUM, texts)))["feedback"] == {
        "a": "A.",
        "b": "B.",
    }


def test_a_brightspace_package_joins_its_quiz_to_its_library():
    first, second, third = (
        brightspace("Multiple Choice", pick("a b"), rule(var("a")), ask=f"{label}?", label=label) for label in "XYZ"
    )
    links = "".join(f'<itemref {D2L} linkrefid="{id}"><d2l:points>5.0</d2l:points></itemref>' for id in ("X", "Gone"))
    case = f"<presentation_material>{words('A guest arrives.')}</presentation_material>"
    pool = f"<section>{about(qmd_numberofitems=1, qmd_weighting=3)}{case}{second}{third}</section>"
    resources = (
        f'<resource {D2L} type="webcontent" d2l:material_type="d2lquiz" href="quiz_d2l_{n}.xml"/>' for n in "12"
    )
    with ZipFile(package := io.BytesIO(), "w") as archive:
        archive.writestr("imsmanifest.xml", f"<manifest><resources>{''.join(resources)}</resources></manifest>")
        archive.writestr("questiondb.xml", f"\ufeff<questestinterop><objectbank>{first}</objectbank></questestinterop>")
        archive.writestr("quiz_d2l_1.xml", quiz_1(links + pool))
    bank = reading.read(package.getvalue())
    assert [
        (node.get("ask") or node["say"], node.get("points"), "drawn from" in note) for node, note in bank.nodes
    ] == [
        ("A guest arrives.", None, False),
        ("Y?", "3", True),
        ("Z?", "3", True),
        ("X?", "5", False),
    ]
    assert [line.split(":")[0] for line in bank.skipped] == ["the file “quiz_d2l_2.xml”", "the question “Gone”"]


def gap(id, options, kind, more=""):
    """New Quizzes has the right answer where Classic Quizzes has the blank's name."""
    written = pick(options, f"response_{id}", stem=options.split()[0])
    return written.replace("<response_label ", f'<response_label answer_type="{kind}" {more} ')


def new_quiz(ask, gaps, **right):
    rules = (rule(var(each, f"response_{id}"), 100 / len(right), "Add") for id in right for each in right[id].split())
    return item_1(gaps, "".join(rules), "fill_in_multiple_blanks_question", ask)


def respondus(rules, ask="Cash goes in the [a], keys on the [b].", responses="", kind="fillInMultiple"):
    return (
        f"<item><itemmetadata>{about(respondusapi_qtype=kind)}</itemmetadata><presentation>{words(ask)}{responses}"
        f"</presentation><resprocessing>{rules}</resprocessing></item>"
    )


BOTH = f"<and><or>{var('safe', '[a]')}{var('vault', '[a]')}</or><or>{var('hook', '[b]')}</or></and>"


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (new_quiz("In the [u1].", gap("u1", "bin sink", "dropdown"), u1="sink"), choice("bin sink", "sink")),
        (new_quiz("In the [u1].", gap("u1", "bin sink", "wordbank"), u1="bin"), choice("bin sink", "bin")),
        (
            new_quiz("In the [u1].", gap("u1", "bin tub", "openEntry"), u1="bin"),
            {"type": "term", "expect": ["bin", "tub"]},
        ),
        (
            new_quiz("It is [u1].", gap("u1", "Co", "openEntry", 'ignore_case="false"'), u1="Co"),
            {"type": "term", "expect": ["Co"], "match_case": True},
        ),
        (
            new_quiz("It is [u1].", gap("u1", "a.c", "openEntry", 'scoring_algorithm="TextRegex"'), u1="a.c"),
            "regular exp",
        ),
        (
            new_quiz(
                "[u2] then [u1].", gap("u1", "a b c", "wordbank") + gap("u2", "a b c", "wordbank"), u1="a", u2="c"
            ),
            listed("c", "a", reject=["b"]),
        ),
        (
            new_quiz("[u1] then [u2].", gap("u1", "a b", "openEntry") + gap("u2", "c d", "dropdown"), u1="a b", u2="d"),
            listed(["a", "b"], "d", reject=["c"]),
        ),
        (respondus(rule(BOTH, 1)), listed(["safe", "vault"], "hook")),
        (respondus(rule(BOTH, 1), ask="Where do they go?"), "is scored, but has nowhere to answer"),
        (respondus(""), "nowhere to answer"),
        (
            respondus(
                "".join(count(test, f"Respondus_{'C' if is_right else 'Inc'}orrect") for test, is_right in MATCHES),
                "Match.",
                pick("aft fore", "x", stem="bow") + pick("aft fore", "y", stem="stern"),
                "matching",
            ),
            PAIRS,
        ),
        (item_1("", rule(var("a")), "text_only_question"), "nowhere to answer"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and value[0] != "<" else "",
)
def test_new_quizzes_and_respondus(item, expected):
    found = outcome(quiz_1(item))
    assert expected in found if isinstance(expected, str) else found == expected


def test_a_dropdown_among_typed_blanks_still_shows_its_options():
    item = new_quiz("[u1] then [u2].", gap("u1", "a", "openEntry") + gap("u2", "d c", "dropdown"), u1="a", u2="d")
    [(node, _)] = reading.read(quiz_1(item).encode()).nodes
    assert node["ask"] == "____ then ____.\nFill in the blanks, in order. For blank 2, choose from: c; d."


def test_an_item_of_version_2_that_has_a_key_is_never_a_note():
    assert "nowhere to answer" in outcome(qti.item_2(qti.declared("a"), ""))
