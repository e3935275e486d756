"""A bank's feedback texts are kept, each for the answers that it was written for."""

import pytest

from assessments.studio.banks import reading
from tests.assessments.studio import qti
from tests.assessments.studio.test_bank_languages import answer, question, quiz, text


def feedback_in(data):
    """The only question's feedback on verdicts and on answers, and its notes."""
    [(node, note)] = reading.read(data if isinstance(data, bytes) else data.encode()).nodes
    return node.get("feedback", {}), node["fields"]["answer"].get("feedback", {}), note


@pytest.mark.parametrize(
    ("gift", "on_verdicts", "on_answers"),
    [
        (r"Where? {=safe#It locks. ~till#1 \= 2 ####So.}", {"general": "So."}, {"safe": "It locks.", "till": "1 = 2"}),
        ("It floats. {F#Bad.#Good.}", {"wrong": "Bad.", "right": "Good."}, {}),
        (
            "Who? {=lead#Good. =boss#Good. =%0%me#Not you. =%0%*#Bad.}",
            {"right": "Good.", "wrong": "Bad."},
            {"me": "Not you."},
        ),
        ("Who? {=lead#Best. =boss}", {}, {"lead": "Best."}),
        ("Who? {=lead#ask -> sign}", {"right": "ask -> sign"}, {}),
        ("How many? {#=7:1#Good. =%0%70:0#Too many. ~#Bad.}", {"right": "Good.", "wrong": "Bad."}, {"70": "Too many."}),
    ],
)
def test_gift(gift, on_verdicts, on_answers):
    assert feedback_in(gift) == (on_verdicts, on_answers, "")


def test_a_gaps_feedback_goes_with_its_item_unless_that_is_right_in_another_gap():
    cloze = question("cloze", "{1:MC:=stop#First.~run#Never.~go#Not yet.} then {1:SA:=go}")
    on_verdicts, on_answers, note = feedback_in(quiz(cloze))
    assert (on_verdicts, on_answers, "left out" in note) == ({}, {"stop": "First.", "run": "Never."}, True)


def test_feedback_with_a_picture_and_hints_are_left_out_with_a_note_and_the_question_is_kept():
    rest = answer("lead", 100) + text("generalfeedback", '<img src="a.png">') + text("hint", "It begins with L.")
    assert feedback_in(quiz(question("shortanswer", "Who?", rest))) == (
        {},
        {},
        "A feedback text is left out, since it depends on a picture, sound or video. Its hints are left out.",
    )


def test_remarks_in_aiken_belong_to_their_own_question():
    bank = reading.read(
        b"Where?\nA. safe\nB. till\nANSWER: A\nExplanation: It locks,\nand tills don't.\nPoints: 2\n\n"
        b"Who?\nA. me\nB. you\nFeedback: Not me.\nANSWER: B\nRationale: Always.\nWhen?\nA. now\nB. never\nANSWER: A"
    )
    assert [(node["ask"], node.get("feedback"), node.get("points")) for node, _ in bank.nodes] == [
        ("Where?", {"general": "It locks, and tills don't."}, "2"),
        ("Who?", {"general": "Not me.\nAlways."}, None),
        ("When?", None, None),
    ]
    assert bank.nodes[1][0]["fields"]["answer"]["options"] == ["me", "you"]


def showing(condition, id, goes_on="Yes", score=""):
    setvar = f'<setvar action="Set">{score}</setvar>' if score else ""
    return (
        f'<respcondition continue="{goes_on}"><conditionvar>{condition}</conditionvar>{setvar}'
        f'<displayfeedback linkrefid="{id}"/></respcondition>'
    )


def with_texts(item, *ids):
    texts = "".join(f'<itemfeedback ident="{id}">{qti.words(id.upper())}</itemfeedback>' for id in ids)
    return qti.quiz_1(item.replace("</item>", f"{texts}</item>"))


def test_in_qti_1_the_rules_say_what_a_text_is_for_whatever_its_id():
    rules = showing("<other/>", "w") + showing(qti.var("b"), "x") + showing(qti.var("a"), "y", "No", 1)
    item = qti.item_1(qti.pick("a b c"), rules + showing("<other/>", "z"))
    assert feedback_in(with_texts(item, *"wxyz")) == ({"general": "W", "right": "Y", "wrong": "Z"}, {"b": "X"}, "")


def test_a_text_that_no_rule_shows_is_named_unless_its_id_says_what_it_is_for():
    item = qti.item_1(qti.box(), showing(qti.var("rope"), "x") + qti.rule(qti.var("line")))
    on_verdicts, on_answers, note = feedback_in(with_texts(item, "x", "correct_fb", "stray"))
    assert (on_verdicts, on_answers, "left out" in note) == ({"right": "CORRECT_FB"}, {"rope": "X"}, True)


def test_qti_3_has_inline_and_modal_feedback():
    options = "".join(
        f'<qti-simple-choice identifier="{id}">{id}<qti-feedback-inline identifier="{id}" outcome-identifier="R" '
        f'show-hide="show">On {id}.</qti-feedback-inline></qti-simple-choice>'
        for id in "ab"
    )
    item = (
        '<qti-assessment-item><qti-response-declaration identifier="R" cardinality="single" base-type="identifier">'
        "<qti-correct-response><qti-value>a</qti-value></qti-correct-response></qti-response-declaration>"
        f'<qti-item-body><p>Which?</p><qti-choice-interaction response-identifier="R">{options}'
        '</qti-choice-interaction></qti-item-body><qti-modal-feedback outcome-identifier="R" identifier="a" '
        'show-hide="hide"><qti-content-body>It was a.</qti-content-body></qti-modal-feedback></qti-assessment-item>'
    )
    assert feedback_in(item) == ({"wrong": "It was a."}, {"a": "On a.", "b": "On b."}, "")
