import pytest

from assessments.studio.proposing.bans import acts_banned_by, bans_near


@pytest.mark.parametrize(
    ("sentence", "acts"),
    [
        ("Never lend your pass.", ["Lend your pass"]),
        ("- If it jams, do not pull the paper out.", ["Pull the paper out"]),
        ("Never copy a key, and never post one.", ["Copy a key", "Post one"]),
        ("Visitors must not use the lift.", ["Visitors can use the lift"]),
        ("Nobody may work alone at night.", ["Someone can work alone at night"]),
        ("Dogs are not allowed in the yard.", ["Dogs are allowed in the yard"]),
        ("If you do not know the code, ask.", []),
        ("Lock the door.", []),
    ],
)
def test_a_ban_is_offered_as_the_act_that_it_bans(sentence, acts):
    assert acts_banned_by(sentence) == acts


def test_the_nearest_ban_comes_first(add_document):
    edition = add_document("Never lend your pass. Put glass in the blue bin. Do not pick up broken glass by hand.")
    offered = bans_near("What do you do with broken glass?", [edition.pk])
    assert [each["act"] for each in offered] == ["Pick up broken glass by hand", "Lend your pass"]
