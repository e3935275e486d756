"""What is typed beside the ticks answers another part, even where it is an option's words."""

import pytest

from assessments.engine.tapping import Offer
from tests.course import LOAN, result, sit, strict

OPTIONS = ["7", "14", "21"]


@pytest.mark.parametrize("expect", ["7", ["7"]])
def test_a_typed_value_is_no_further_pick(publish, learner, expect):
    both = strict("pick", "Which?", {"type": "choice", "options": OPTIONS, "expect": expect})
    both["fields"]["days"] = LOAN["fields"]["value"]
    publish([both | {"source": "kept for 21 days", "derived": True}], feedback="at_end")
    text = Offer("value", OPTIONS, OPTIONS, more_to_type=True).message(["7"], "21")
    [node] = result(learner, sit(learner, text))["nodes"]
    assert (node["verdict"], node["answer"]) == ("correct", {"value": expect, "days": 21})
