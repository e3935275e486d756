"""An edit in the form changes only its own lines of the trainer's YAML."""

import pytest

from assessments.authoring import load_yaml
from assessments.studio import writing

HEAD = "# Agreed in March.\ntitle: 'Loans'  # For now.\ndays: &days {type: number, unit: day}\nnodes:\n"
LOAN = """\
# Ask Sam.
-   id: loan
    ask: |
        How long?
        # Not a comment.
    fields:
        value:
            <<: *days
            expect: 21  # Was 14.
"""
WHO = """\

# From the audit.
-   id: who
    options: [clerk, head]  # In this order.
"""
END = "# The end.\n"
SOURCE = HEAD + LOAN + WHO + END


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("edit", "written"),
    [
        (lambda nodes: nodes[0]["fields"]["value"].update(expect="28"), SOURCE.replace("21", "28")),
        (lambda nodes: nodes[1]["options"].append("No"), SOURCE.replace("head]", "head, 'No']")),
        (lambda nodes: nodes[1].update(id="whom"), SOURCE.replace("who", "whom")),
        (lambda nodes: nodes[1].update(ask="Who?"), HEAD + LOAN + WHO + "    ask: Who?\n" + END),
        (lambda nodes: nodes[1].pop("options"), HEAD + LOAN + "\n# From the audit.\n-   id: who\n" + END),
        (lambda nodes: nodes.reverse(), HEAD + WHO + LOAN + END),
        (lambda nodes: nodes.pop(0), HEAD + WHO + END),
        (lambda nodes: nodes.insert(1, {"id": "new"}), HEAD + LOAN + "- id: new\n" + WHO + END),
    ],
    ids=["value", "option", "id", "new key", "removed key", "order", "removed node", "new node"],
)
def test_comments_and_layout_stay_with_what_they_are_about(edit, written, line_break):
    data = load_yaml(SOURCE)
    edit(data["nodes"])
    assert writing.rewritten(SOURCE.replace("\n", line_break), data) == written


def test_comments_are_kept_in_text_that_was_pasted_with_hard_spaces():
    assert writing.rewritten("title:\xa0Loans  # For now.", {"title": "Fines"}) == "title: Fines  # For now.\n"


def test_a_comment_within_a_changed_value_goes_above_it():
    source = "options: [\n  clerk,  # The usual slip.\n  head]\n"
    assert writing.rewritten(source, {"options": ["head"]}) == "# The usual slip.\noptions: [head]\n"


@pytest.mark.parametrize("source", ["a: &a 1  # One.\nb: *a\n", '{"a": 1, "b": 1}  # One.', "# One.\n{}"])
def test_what_can_not_be_changed_in_place_is_written_anew(source):
    assert load_yaml(writing.rewritten(source, {"a": "2", "b": "1"})) == {"a": "2", "b": "1"}
