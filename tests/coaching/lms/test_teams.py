"""An LMS's learners go where their assessment or programme goes."""

import pytest

from assessments.attempts import access
from assessments.models import Cohort
from coaching.accounts import staffing
from coaching.core.models import Team
from coaching.integrations.lms.models import Course
from coaching.programmes.models import Programme
from coaching.teams import holdings
from documents.models import Document
from tests.coaching.pages import agree, edit_team, words_of


@pytest.fixture
def move(lms, campaign, library, admin_client, client_for):
    """North has everything. This gives it to South, and says whose trainers then find the learner."""
    trainers = {name: client_for(name, "trainer") for name in ("north", "south")}
    teams = {name: Team.objects.create(name=name) for name in trainers}
    for name, client in trainers.items():
        staffing.limit(client.user, teams[name])
    things = {"documents": Document, "assessments": type(library), "programmes": Programme}
    for model in things.values():
        model.objects.update(team=teams["north"])

    def to_south():
        edits = {
            "north": {key: [] for key in things},
            "south": {key: each.objects.get().pk for key, each in things.items()},
        }
        for name, ticked in edits.items():
            if "What this will do" in words_of(saved := edit_team(admin_client, teams[name], **ticked)):
                agree(admin_client, saved)
        assert Programme.objects.get().team == teams["south"]
        return [
            name for name, each in trainers.items() if "Zebedee" in each.get("/admin/plumbline_coaching/learner/").text
        ]

    return to_south


@pytest.mark.parametrize("custom", [{"assessment": "library"}, {"programme": "desk"}], ids=str)
def test_the_new_team_has_the_lms_learners_and_the_old_one_does_not(lms, move, custom):
    lms.learner(custom=custom)
    assert move() == ["south"]


def test_the_old_team_keeps_a_group_to_which_it_has_assigned_something_else(lms, move, publish):
    lms.learner()
    other = publish(slug="other").assessment
    access.assign(other, [Course.objects.get().cohort])
    north = Team.objects.get(name="north")
    north.assessments.add(other)
    held = holdings.holdings_of(north)
    holdings.save(north, "north", holdings.Holdings(held.staff, held.documents, [other], [], list(held.cohorts)))
    assert list(Cohort.objects.filter(teams=north)) == [Course.objects.get().cohort]
