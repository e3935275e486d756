"""The controls for a whole assessment, in the groups that the editor shows."""

from assessments.studio.form_parts import MUST_NOT, ROLE, Control, advanced, control, more, thresholds

FEEDBACK = {
    "after_pass": "What they missed, and the right answers once they pass",
    "at_end": "Everything at the end, even if they can try again",
    "after_each": "Everything, after each question",
    "score_only": "Only their score",
    "never": "Only pass or fail",
}
WAIT_FOR = {"all": "Until every unclear answer is reviewed", "decisive": "Only if a review could change pass or fail"}
ON_UNSAFE = {"mark": "Is marked wrong", "fail": "Fails the whole attempt"}


def _section(heading: str, *controls: Control) -> list[Control]:
    return [each | {"section": heading} for each in controls]


SETTINGS = [
    control("title", "line", "Title"),
    control("language", "language", "Language"),
    control("documents", "documents", "Documents that hold the answers"),
    *_section(
        "Passing",
        control("pass_mark", "share", "Pass mark", placeholder="80%"),
        control("max_attempts", "number", "Tries allowed", placeholder="No limit"),
        control("time_limit_minutes", "number", "Time limit in minutes", placeholder="No limit", unit="minute"),
    ),
    *_section("Afterwards", control("feedback", "radios", "What learners see", choices=FEEDBACK)),
    *_section(
        "Reviewing",
        control("wait_for", "select", "A result waits", choices=WAIT_FOR),
        control("on_unsafe", "select", "An unsafe answer", choices=ON_UNSAFE),
        control("must_not", "lines", "What must not be said, in any answer", MUST_NOT),
        control("hide_names", "flag", "Hide learners' names from reviewers"),
    ),
    more("learn", "flag", "Learn from reviewers' rulings", default=True),
    more("audit_share", "share", "Share of marks that reviewers spot-check", placeholder="As for the service"),
    more("scenario", "group", "Scenario for all conversations", controls=ROLE),
    advanced("slug", "short", "Short name", "The slug, which links and the API use. It is fixed once published."),
    advanced(
        "outcome_risk",
        "share",
        "Risk of a wrong pass or fail",
        "Above this chance a reviewer checks the marks that a model gave.",
        placeholder="5%",
    ),
    thresholds(),
    advanced("", "source_link", "Edit the whole draft as YAML"),
]
