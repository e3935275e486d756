import pytest

from tests.assessments.reading.marking import Question, cases, short


def number(ask, passage, expect, unit):
    return Question(ask, passage, value={"type": "number", "expect": expect, "unit": unit})


RAIL = number("From what height is a rail needed?", "A rail is needed from 6 feet.", 6, "foot")
DOOR = number("How high is the door?", "The door is 70 inches high.", 70, "inch")
BREAK = number("How long is a break?", "A break lasts 30 minutes.", 30, "minute")
FRIDGE = number("How cold must the fridge be?", "Keep the fridge below 8 °C.", 8, "degC")
LOAD = number("What may a sack weigh?", "A sack weighs ≤ 25 kg.", 25, "kg")
LEVEL = Question("Which reading is low?", "A reading of <4 mmol is low.", value={"type": "term", "expect": "<4 mmol"})
PIPE = Question("Which pipe is used?", 'Use the 2" pipe.', value={"type": "term", "expect": '2" pipe'})
GAP = Question("How wide is the gap?", "Leave 6'.", value={"type": "choice", "options": ["6'", '6"'], "expect": "6'"})
CASES = [
    *cases(RAIL, correct="6' | 6′ | 6’ | 72\" | \"6\" | '6' | it's '6 feet'", incorrect="6\" | 6″ | 6'' | 6'6\""),
    *cases(DOOR, correct='70" | 5\'10" | 5\' 10"', incorrect="70'"),
    *cases(BREAK, correct="30' | -> 30", no_credit='30" | ≠ 30 | != 30 | 30 ± 20 | 30^2'),
    *cases(FRIDGE, correct="< 8 | <8°C | ≤ 8", no_credit="> 8 | ≥ 8 | >= 8 °C | 8 < | 8 °C < temperature"),
    *cases(LOAD, correct="≤ 25 kg | <= 25 | up to 25 kg", no_credit="≥ 25 kg | > 25 | at least 25 kg"),
    *cases(LEVEL, correct="<4 mmol | < 4 mmol", no_credit=">4 mmol | ≥ 4 mmol"),
    *cases(PIPE, correct='the 2" pipe | 2″ pipe', no_credit="the 2' pipe"),
    *cases(GAP, correct="6'", incorrect='6"'),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_a_symbol_that_changes_the_meaning_counts(question, wanted, text):
    assert question.gives(wanted, text), question.outcome(text)
