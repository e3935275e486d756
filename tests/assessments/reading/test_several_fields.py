import pytest

from tests.assessments.reading.marking import Question, cases, short

SPILL = Question(
    "Who do you tell about a spill, and how soon?",
    "Tell the safety officer within 15 minutes.",
    who={"type": "term", "label": "who is told", "expect": "safety officer"},
    soon={"type": "number", "label": "how soon", "unit": "minute", "expect": 15},
)
RANGE = Question(
    "What are the minimum and maximum temperatures?",
    "Keep it between 2 and 8 °C.",
    minimum={"type": "number", "unit": "degC", "expect": 2},
    maximum={"type": "number", "unit": "degC", "expect": 8},
)
PARCEL = Question(
    "What are the weight and length limits?",
    "At most 20 kg and 150 cm.",
    weight={"type": "number", "unit": "kg", "expect": 20},
    length={"type": "number", "unit": "cm", "expect": 150},
)
PEOPLE = Question(
    "Who orders stock, and who pays for it?",
    "The buyer orders stock and the treasurer pays.",
    orders={"type": "term", "label": "who orders", "expect": "buyer"},
    pays={"type": "term", "label": "who pays", "expect": "treasurer"},
)
DOOR = Question(
    "Which door is used, and for how many hours is it open?",
    "Door 3 is open for 6 hours.",
    door={"type": "term", "expect": "door 3"},
    hours={"type": "number", "unit": "hour", "expect": 6},
)
HEAD = Question(
    "After a head injury, how often do you observe the resident, and for how long?",
    "After a head injury, observe the resident every 30 minutes for 4 hours.",
    often={"type": "number", "label": "how often", "unit": "minute", "expect": 30},
    long={"type": "number", "label": "for how long", "unit": "hour", "expect": 4},
)

CASES = [
    *cases(
        HEAD,
        correct="every half hour for four hours | every 30 minutes for 4 hours | for 4 hours, every half an hour",
        partial="every quarter of an hour for four hours | every half hour for two hours",
        clarify="4 hours | 2 hours or 4 hours",
    ),
    *cases(
        SPILL,
        correct="the safety officer, in 15 minutes | "
        "within a quarter of an hour you tell the safety officer | 15, safety officer",
        partial="the safety officer within an hour | the cook, 15 minutes | safety officer, but I don't know how soon",
        clarify="the site supervisor, 15 minutes | "
        "15 minutes | it takes 15 minutes | the safety officer | safety officer, 10 or 15 minutes",
    ),
    *cases(
        RANGE,
        correct="2 and 8 | 2-8 | between 2 and 8 degrees | max 8, min 2 | 2°C to 8°C | "
        "the maximum is 8 and the minimum is 2",
        incorrect="min 8, max 2",
        partial="2 and 10",
        clarify="2 | 2 or 8 | 2 at the warmest and 8 at the coldest | 1 2 4 8",
    ),
    *cases(PARCEL, correct="1.5 m and 20 kilos | 20, 150", partial="20 kg and 2 m", clarify="20 kg"),
    *cases(
        PEOPLE,
        correct="the buyer and the treasurer | the treasurer pays, the buyer orders",
        partial="the buyer and the receptionist",
        no_credit="the treasurer orders and the buyer pays | the treasurer and the buyer",
    ),
    *cases(DOOR, correct="door 3, 6 hours | door three for six", partial="door 4, 6 hours", clarify="door 3 | door 6"),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_each_value_goes_to_its_own_field(question, wanted, text):
    assert question.gives(wanted, text), question.outcome(text)


def test_only_what_is_missing_is_asked_for():
    reply = SPILL.state("the safety officer").reply
    assert "how soon" in reply.text
    assert "who is told" not in reply.text
    assert SPILL.outcome("the safety officer", "15") == "correct"


def test_a_message_full_of_numbers_is_a_list_of_guesses():
    assert RANGE.outcome("2 8 " * 2500) == "clarify"


def test_a_clearly_read_field_is_final():
    assert SPILL.outcome("30 minutes", "the safety officer, and it's 15 minutes") == "partial"


def test_a_lone_value_goes_to_the_field_still_wanted():
    assert RANGE.outcome("the maximum is 8", "2") == "correct"
