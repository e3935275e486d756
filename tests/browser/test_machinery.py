import pytest

from tests.browser.machinery import machinery_in


@pytest.mark.parametrize(
    "shown",
    [
        "Edit the YAML",
        "Slug",
        "Similarity to the passage",
        "read at 0.83",
        "5 degree_Celsius",
        "Hse_manual handling",
        "Question q9",
        "For “answer 2”",
        "Attempt 3f2a9c1e-77b0-4d",
        '{"value": 30}',
        "Language\nen",
        "hire-desk, version 2",
    ],
)
def test_machinery_is_noticed(shown):
    assert machinery_in(shown, ["hire-desk"])


def test_a_trainers_words_and_an_address_to_copy_are_not():
    shown = (
        "Answer 1 question. Question 2 costs £0.50. Send http://127.0.0.1/learn/take/hire-desk/ to no_reply@example.org"
    )
    assert machinery_in(shown, ["hire-desk"]) == []
