import pytest

from assessments.engine.edges import Range, is_met


@pytest.mark.parametrize(
    ("wanted", "meeting", "missing"),
    [
        (Range(min="9", max="10"), ["9", "10.0"], ["8.9", "11", "95", None]),
        (Range(min="2027-01-31"), ["2027-01-31", "2027-02-01"], ["2027-01-30"]),
        ("Loans", ["loans", ["fines", "LOANS"]], ["fines", ["fines"], []]),
        ("yes", [True], [False, None]),
        (False, [False], [True, None]),
    ],
)
def test_a_branch_compares_numbers_dates_words_and_lists_each_in_their_own_way(wanted, meeting, missing):
    assert [value for value in [*meeting, *missing] if is_met(wanted, value)] == meeting
