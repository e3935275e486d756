import pytest
from text2qti.config import Config
from text2qti.qti import QTI
from text2qti.quiz import Quiz

from assessments.studio.banks import reading
from tests.assessments.studio.qti import box, choice, item_1, outcome, pick, quiz_1, rule, var, words
from tests.assessments.studio.test_banks import fields

TEXT = """\
Quiz title: Ferry crew

Text: Read the *boarding* rules first.

Title: Muster
Points: 2.5
1. Where is the muster point?
... It is on the plan.
a) Bow
... No.
*b) Café deck
c) Stern

2. Dogs may stay in cars.
a) True
*b) False

3. What is checked at the ramp?
[*] Tickets
[ ] Shoes
[*] Heights

4. Who opens the doors?
* bosun
* mate <on watch> & 5*

5. How many rafts?
= 1_200

6. What draught?
= [-1.5, 2.5]

7. What pressure?
= 1.25 +- 0.05

8. Why close the doors?
____

9. Send your licence.
^^^^

GROUP
pick: 1
points per question: 3
10. What is $2^3$?
= 8 +- 25%

11. What is ![this](https://example.org/flag.png)?
* a flag
END_GROUP
"""


def test_a_package_made_by_text2qti_has_the_right_keys():
    bank = reading.read(QTI(Quiz(TEXT, config=Config())).zip_bytes())
    assert fields(bank) == [
        None,
        {"type": "choice", "options": ["Bow", "Café deck", "Stern"], "expect": "Café deck", "feedback": {"Bow": "No."}},
        {"type": "boolean", "expect": "no"},
        choice("Tickets Shoes Heights", ["Tickets", "Heights"]),
        {"type": "term", "expect": ["bosun", "mate <on watch> & 5*"]},
        {"type": "number", "expect": "1200"},
        {"type": "number", "expect": "0.5", "tolerance": "2"},
        {"type": "number", "expect": "1.25", "tolerance": "0.05"},
        {"type": "number", "expect": "8", "tolerance": "2"},
    ]
    assert [node.get("points") for node, _ in bank.nodes] == [None, "2.5", *[None] * 6, "3"]
    assert bank.nodes[1][0]["feedback"] == {"general": "It is on the plan."}
    assert (bank.nodes[0][0]["say"], bank.nodes[1][0]["id"]) == ("Read the boarding rules first.", "muster")
    assert (bank.nodes[-1][0]["ask"], "drawn from" in bank.nodes[-1][1]) == (r"What is \(2^3\)?", True)
    assert [node["ask"] for _, node, _ in bank.keyless] == ["Why close the doors?"]
    assert bank.skipped == [
        "question 10 (“Send your licence.”): it is answered with a file",
        "question 12: it depends on a picture, sound or video",
    ]


MANY, NUMBER = pick("a b c", cardinality="Multiple"), box(kind="Decimal")
PAIRS = {"type": "choice", "options": ["bow → aft", "bow → fore", "stern → aft", "stern → fore"]}
PAIRS["expect"] = ["bow → fore", "stern → aft"]
HALVES = rule(var("fore", "x"), 50, "Add") + rule(var("aft", "y"), 50, "Add")
ABOVE_4 = var(4, test="gt") + var(6, test="lte")


def listed(*expect, **more):
    return {"type": "list", "expect": list(expect), "ordered": True, **more}


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (item_1(pick("a b c"), rule(var("a"), 1) + rule(var("b"), 3)), choice("a b c", "b")),
        (item_1(pick("a b"), rule(f"<not>{var('a')}</not>")), "full marks for a blank"),
        (item_1(pick("a b"), rule(var("a"), 0) + rule("<other/>")), "whatever is answered"),
        (item_1(pick("a b c"), rule(var("a") + var("b"))), "any one of several"),
        (item_1(pick("a b"), rule(var("z"))), "not among its options"),
        (item_1(pick("a b"), rule(var("a", "other"))), "doesn't ask for"),
        (item_1(pick("a b"), rule(var("a"), 50), "multiple_choice_question"), "no answer earns full marks"),
        (item_1(pick("a b"), ""), "no answer is marked as right"),
        (item_1(MANY, rule(var("a"), 1, "Add") + rule(var("b"), 1, "Subtract") + rule(var("c"), 1, "Add")),
         choice("a b c", ["a", "c"])),
        (item_1(MANY, rule(var("c,b", test="subset"))), choice("a b c", ["b", "c"])),
        (item_1(MANY, rule(f"<or><and>{var('a')}{var('b')}</and>{var('c')}</or>")), "several different answers"),
        (item_1(box(), rule(var("Co", more='case="Yes"'))), {"type": "term", "expect": ["Co"], "match_case": True}),
        (item_1(box(), rule(var("Co", more='case="Yes"') + var("cobalt"))), "only some of its answers"),
        (item_1(box(), rule(var("rope", test="substring"))), "“varsubstring”"),
        (item_1(box(), rule(var("x")) + rule('<not><unanswered respident="r"/></not>')), "whatever is answered"),
        (item_1(box("x") + box("y"), rule(var("a", "x") + var("", "y"))), "no answer is marked as right"),
        (item_1(NUMBER, rule(var(4, test="gte"))), "only one end"),
        (item_1(NUMBER, rule(var(4)) + rule(var(9))), "several separate numbers"),
        (item_1(NUMBER, rule(var("1,500"))), "either of two numbers"),
        (item_1(NUMBER, rule(ABOVE_4)), "leaves out an end"),
        (item_1(NUMBER, rule(ABOVE_4), "numerical_question"), {"type": "number", "expect": "5", "tolerance": "1"}),
        (item_1(box(kind="Integer"), rule(var(4, test="gt") + var(6, test="lt"))), {"type": "integer", "expect": "5"}),
        (item_1(NUMBER, rule(var(4)), "calculated_question"), "drawn anew"),
        (item_1(pick("a b c", cardinality="Ordered"), rule(var("c") + var("a") + var("b"))), listed("c", "a", "b")),
        (item_1(pick("a b", cardinality="Ordered"), rule(var("a", more='index="2"') + var("b", more='index="1"'))),
         listed("b", "a")),
        (item_1(pick("aft fore", "x", stem="bow") + pick("aft fore", "y", stem="stern"), HALVES, "matching_question"),
         PAIRS),
        (item_1(pick("fore up", "x", stem="p") + pick("down aft", "y", stem="q"), HALVES,
                "multiple_dropdowns_question", "[q] and [p]"), listed("aft", "fore", reject=["down", "up"])),
        (item_1(pick("fore front", "x", stem="p") + pick("aft", "y", stem="q"), HALVES,
                "fill_in_multiple_blanks_question", "[p] and [q]"), listed(["fore", "front"], "aft")),
        (item_1(box("x") + box("y"), rule(var("a", "x") + var("b", "y")) + rule(var("c", "x") + var("d", "y"))),
         "several different answers"),
        (item_1('<material><matimage uri="a.png"/></material>' + pick("a b"), rule(var("a"))), "picture"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and value[0] != "<" else "",
)  # fmt: skip
def test_a_key_is_what_earns_full_marks_or_the_question_is_skipped(item, expected):
    found = outcome(quiz_1(item))
    assert expected in found if isinstance(expected, str) else found == expected


def block(name, inner):
    return f'<flow class="{name}">{inner}</flow>'


def formatted(text):
    return (
        f'<material><mat_extension><mat_formattedtext type="HTML">{text}</mat_formattedtext></mat_extension></material>'
    )


def praised(condition, score=""):
    setvar = f'<setvar variablename="SCORE" action="Set">{score}</setvar>' if score else ""
    feedback = '<displayfeedback linkrefid="correct"/>'
    return f"<respcondition><conditionvar>{condition}</conditionvar>{setvar}{feedback}</respcondition>"


def blackboard(kind, responses, rules, ask="Which?", after=""):
    about = f"<bbmd_questiontype>{kind}</bbmd_questiontype><qmd_absolutescore_max>10.0</qmd_absolutescore_max>"
    question = block("QUESTION_BLOCK", formatted(ask) + '<material><matapplication uri=""/></material>')
    return (
        f"<item><itemmetadata>{about}</itemmetadata><presentation>{question}{block('RESPONSE_BLOCK', responses)}"
        f'{after}</presentation><resprocessing><outcomes><decvar varname="SCORE" maxvalue="10"/></outcomes>{rules}'
        f"{rule('<other/>', 0)}{rule(var('', 'a'))}</resprocessing></item>"
    )


def test_blackboards_ways_of_writing_keys():
    def row(id, stem):
        labels = f'<response_label ident="{id}1"/><response_label ident="{id}2"/>'
        lid = f'<response_lid ident="{id}"><render_choice>{labels}</render_choice></response_lid>'
        return block("Block", lid + formatted(stem))

    right = block("RIGHT_MATCH_BLOCK", block("Block", words("aft")) + block("Block", words("fore")))
    blanks = f"<and><or>{var('port', 'x')}{var('left', 'x')}</or><or>{var('red', 'y')}</or></and>"
    items = [
        blackboard("Multiple Choice", pick("a b"), praised(var("b"), "SCORE.max")),
        blackboard("Either/Or", pick("yes_no.true yes_no.false"), praised(var("yes_no.false"), "SCORE.max")),
        blackboard("Fill in the Blank", box(), praised(var("keel")) + praised(var("Keel"))),
        blackboard("Numeric", NUMBER, praised(var(9, test="gte") + var(11, test="lte") + var(10))),
        blackboard("Fill in the Blank Plus", box("y") + box("x"), praised(blanks, "SCORE.max"), "[x] is [y]."),
        blackboard(
            "Matching",
            row("x", "bow") + row("y", "stern"),
            praised(var("x2", "x")) + praised(var("y1", "y")),
            after=right,
        ),
    ]
    bank = reading.read(quiz_1("".join(items)).encode())
    assert fields(bank) == [
        choice("a b", "b"),
        {"type": "boolean", "expect": "no"},
        {"type": "term", "expect": ["keel", "Keel"]},
        {"type": "number", "expect": "10", "tolerance": "1"},
        listed(["port", "left"], "red"),
        PAIRS,
    ]
    assert {node["points"] for node, _ in bank.nodes} == {"10"}
    assert [bank.nodes[each][0]["ask"].split("\n")[0] for each in (2, 4)] == ["Which?", "____ is ____."]


def test_part_marks_are_noted_and_the_best_score_gives_the_points():
    [(node, note)] = reading.read(quiz_1(item_1(pick("a b c"), rule(var("a"), 1) + rule(var("b"), 3))).encode()).nodes
    assert (node["points"], note) == ("3", "“a” earned part of the marks, and here earns none.")
