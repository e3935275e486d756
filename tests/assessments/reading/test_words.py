import pytest

from tests.assessments.reading.marking import Question, cases, short


def term(ask, passage, *wordings, **keys):
    return Question(ask, passage, value={"type": "term", "expect": list(wordings), **keys})


SIGNER = term("Who signs off overtime?", "Overtime is signed off by the site manager.", "the site manager", "foreman")
SALT = term("What cures the meat?", "The meat is cured with nitrate.", "nitrate")
PRESSURE = term("What does the drug treat?", "It treats hypertension.", "hypertension")
BAY = term("Where do vans unload?", "Vans unload at bay 12.", "bay 12")
FORM = term("Which form reports an injury?", "Report an injury on form HS-204.", "HS-204")
INBOX = term("Where do you send it?", "Send it to safety@example.org.", "safety@example.org")
WASTE = term("Where does rubble go?", "Rubble goes in the skip.", "skip")
NEVER = term("What must you never use in a flood?", "Never use the basement in a flood.", "basement")
DRUG = term("Which drug is given?", "Give hydralazine.", "hydralazine", exact=True)
BADGE = Question(
    "Must visitors wear a badge?", "Visitors must wear a badge.", value={"type": "boolean", "expect": True}
)
SMOKING = Question("Is smoking allowed in the yard?", "Smoking is banned.", value={"type": "boolean", "expect": False})
CLOTH = Question(
    "Which cloth is for the toilets?",
    "Use the red cloth for the toilets.",
    value={"type": "choice", "options": ["blue", "red", "dark red", "green"], "expect": "red"},
)
ALARM = Question(
    "What do you do at the alarm?",
    "Do not return to your desk.",
    value={
        "type": "choice",
        "options": ["Return to your desk", "Do not return to your desk", "Phone the front office"],
        "expect": "Do not return to your desk",
    },
)
ALLERGENS = Question(
    "Which are allergens?",
    "Milk and celery are allergens.",
    value={"type": "choice", "options": ["milk", "rice", "celery", "salt"], "expect": ["milk", "celery"]},
)
KIT = Question(
    "What goes in a spill kit?",
    "A spill kit holds gloves, absorbent pads and a waste bag.",
    value={
        "type": "list",
        "expect": ["gloves", ["absorbent pads", "pads"], ["waste bag", "bin bag"]],
        "reject": ["bleach"],
    },
)
SIGNS = Question(
    "Name two signs of a stroke.",
    "Signs are a drooping face, arm weakness and slurred speech.",
    value={"type": "list", "need": 2, "expect": [["drooping face", "face"], "arm weakness", "slurred speech"]},
)
STEPS = Question(
    "What are the steps of cleaning?",
    "Scrape, wash, rinse.",
    value={"type": "list", "ordered": True, "expect": ["scrape", "wash", "rinse"]},
)
AUDIT = Question(
    "When is the audit?", "The audit is on 5 June 2026.", "en-GB", value={"type": "date", "expect": "2026-06-05"}
)
AUDIT_US = Question(
    "When is the audit?",
    "It is on June 5, 2026.",
    "en-US",
    value={"type": "date", "expect": "2026-06-05", "min": "2000-01-01"},
)
TERMIN = Question("Wann ist die Prüfung?", "Am 5. März 2026.", "de", value={"type": "date", "expect": "2026-03-05"})

CASES = [
    *cases(SIGNER, clarify="whoever is in charge | the usual person | whatever the policy says"),
    *cases(KIT, clarify="the usual stuff"),
    *cases(
        SIGNER,
        correct="you can't work it without the foreman signing | the foreman's signature | the manager of the site",
        clarify="the foreman's assistant | what is a foreman? | the foreman has nothing to do with it",
    ),
    *cases(
        STEPS,
        correct="scraping, washing, rinsing | rinse last, scrape first, wash in between",
        incorrect="scrape last, wash second, rinse first",
    ),
    *cases(AUDIT, correct="4 June 2026, sorry, the 5th", incorrect="5 June 2026, I mean the 6th"),
    *cases(CLOTH, correct="red, because blue is for the kitchen"),
    *cases(
        SIGNER,
        correct="site manager | The Site-Manager. | sitemanager | the site manger | site mangaer | the foreman does | "
        "it's the site manager, obviously | not the client, the site manager | the site manager or foreman | "
        "I would ask the site manager because they hold the budget | the client, sorry, I mean the foreman | "
        "the site manager (Dana) | Overtime is signed off by the site manager | Answer: site manager | site managers",
        incorrect="the foreman, no wait, the site engineer",
        no_credit="the site engineer",
        clarify="the manager | not the site manager | the site manager or the client | "
        "client, site manager, architect | "
        "the deputy site manager | anyone except the foreman | it isn't the foreman | the foreman doesn't | hmm | "
        "client architect foreman engineer surveyor | Who signs off overtime? | purple elephants | foreman/client",
    ),
    *cases(SALT, correct="nitrate | nitrates | nitrtae", no_credit="nitrite | nitrate-free salt"),
    *cases(PRESSURE, correct="hypertention | hypertenshun", no_credit="hypotension | hypotention"),
    *cases(
        BAY,
        correct="Bay twelve | bay12 | at bay #12 | bay 12, at 9",
        incorrect="bay 13 | bay 120 | bay 12b",
        no_credit="bay 12 or 14 | bay 12-14 | bay 12 13 14 | bay 12.5",
    ),
    *cases(FORM, correct="hs204 | form HS 204 | HS‑204", no_credit="HS-240 | HS-2040 | HX-204"),
    *cases(
        INBOX,
        correct="Safety@Example.org. | to safety@example.org",
        no_credit="safety@example.org.uk | safty@example.org | unsafety@example.org",
    ),
    *cases(WASTE, correct="skip | in the skip", skipped="no idea | skip this question"),
    *cases(
        NEVER,
        correct="the basement | never use the basement | you must not use the basement",
        no_credit="not the basement",
    ),
    *cases(DRUG, correct="HYDRALAZINE", no_credit="hydralazin | hydroxyzine"),
    *cases(
        BADGE,
        correct="Yes. | y | yeah they do | of course | True | I think so | they must | Visitors must wear a badge | "
        "yes, no exceptions | No, sorry, yes | they have to | 'yes' | Yes it's mandatory | absolutely | "
        "yes they need one",
        incorrect="No | nope | false | of course not | they don't have to | no they don't | it's optional | "
        "yes, sorry, no | no need | I don't believe so | absolutely not",
        clarify="yes or no | yes/no | yes no | perhaps | it depends | not sure | a badge | "
        "Must visitors wear a badge? | "
        "yes, they don't have to | yesterday | nobody knows | yes, maybe not",
        no_credit="they can",
        skipped="no idea | no clue, sorry | I don't know",
    ),
    *cases(
        SMOKING,
        correct="no | It's not allowed | never | smoking is forbidden | No, it isn't. | not allowed",
        incorrect="yes | it is allowed | it is",
    ),
    *cases(
        CLOTH,
        correct="red | B | b) | (b) | option b | the second one | 2 | B. red | a red cloth | red, not blue | "
        "I'd say b | "
        "not blue or green, red | blue, sorry, red | I think it's B",
        incorrect="dark red | A | a. | the last one | a, not b",
        clarify="red or blue | a or b | b c | A. red | not red | yellow | red or yellow | all of them | "
        "a b c d | E | a cloth",
    ),
    *cases(
        ALARM, correct="don't return to your desk | B", incorrect="return to your desk", no_credit="desk | front office"
    ),
    *cases(
        ALLERGENS,
        correct="milk and celery | A, C | a and c | celery, milk, but not rice | all except rice and salt",
        partial="milk",
        incorrect="all of them | milk and rice | a b c d",
        clarify="milk or celery",
    ),
    *cases(
        KIT,
        correct="gloves, pads, bin bag | 1. Gloves\n2. Absorbant pads\n3. A waste bag | gloves pads wastebag | "
        "gloves, pads, a waste bag and goggles | gloves, pads and a bin bag, but no bleach | glove/pads/bin bags",
        partial="gloves, pads, bleach and a waste bag",
        no_credit="a mop and a bucket",
        clarify="gloves and pads | gloves, gloves, gloves | gloves, pads, but no waste bag | "
        "gloves or pads, and a bin bag | "
        "gloves, pads, bin bag, mop, bucket, sand, torch, tape | no gloves, pads or bin bag",
    ),
    *cases(
        SIGNS,
        correct="slurred speech and arm weakness | face, arm weakness or slurred speech",
        clarify="slurred speech",
    ),
    *cases(
        STEPS,
        correct="scrape, wash, then rinse | scrape -> wash -> rinse | scrape, and rinse after you wash",
        incorrect="rinse, wash, scrape | wash, scrape, rinse",
    ),
    *cases(
        AUDIT,
        correct="5/6/2026 | 05.06.26 | 5th of June, 2026 | June 5 2026 | Friday 5 Jun 2026 | the fifth of June 2026 | "
        "5-Jun-2026 | 2026/06/05 | not 4 June 2026 but 5 June 2026 | 5 June twenty twenty-six",
        incorrect="6/5/2026 | 5 July 2026 | 15 June 2026 | 5 June 2025",
        clarify="5 June | June 2026 | 4 or 5 June 2026 | 31 June 2026 | before 5 June 2026 | "
        "not 5 June 2026 | it may be soon",
    ),
    *cases(AUDIT_US, correct="6/5/2026 | June 5th, 2026", incorrect="5/6/2026 | 25/6/2026", clarify="June 5, 1926"),
    *cases(TERMIN, correct="5. März 2026 | 05.03.2026 | am 5 Marz 2026", incorrect="3.5.2026"),
]


@pytest.mark.parametrize(("question", "wanted", "text"), CASES, ids=short)
def test_words_are_marked_as_an_examiner_would(question, wanted, text):
    assert question.gives(wanted, text), question.outcome(text)


def test_another_kind_of_manager_is_wrong_after_one_clarification_at_most():
    """Its chance is at `SURELY_NOT`, so whether it is asked about first depends on the processor."""
    said = ["the payroll manager"]
    if SIGNER.outcome(*said) == "clarify":
        said *= 2
    assert SIGNER.outcome(*said) == "incorrect"


@pytest.mark.parametrize(
    ("question", "texts", "verdict"),
    [
        (KIT, ["gloves and pads", "oh, and a bin bag"], "correct"),
        (KIT, ["gloves and pads", "that's all I can think of"], "partial"),
        (KIT, ["gloves and pads", "a mop"], "partial"),
        (KIT, ["gloves and bleach", "pads and a bin bag"], "partial"),
        (STEPS, ["scrape and wash", "then rinse"], "correct"),
        (STEPS, ["scrape and rinse", "wash"], "clarify"),
        (STEPS, ["scrape and rinse", "wash", "scrape, wash, rinse"], "correct"),
    ],
    ids=short,
)
def test_a_list_is_gathered_over_turns(question, texts, verdict):
    assert question.outcome(*texts) == verdict
