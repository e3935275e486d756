"""What the service is measured with: questions on the demo's handbook, and answers to them."""

TYPED = [
    {
        "id": f"q{number}",
        "type": "strict",
        "ask": "How long before a hire starts can it be cancelled for free?",
        "fields": {"notice": {"type": "number", "unit": "hour", "expect": 48}},
    }
    for number in range(6)
]
POINTS = ["It makes sure that the bike is safe to ride", "The hirer cannot be blamed for damage that was already there"]
EXPLAINED = [
    {
        "id": "why",
        "type": "strict",
        "ask": "Why do you check each bike while the hirer watches?",
        "fields": {"why": {"type": "explanation", "expect": POINTS}},
    }
]
FIRST = [
    "So we know the {0} is safe before it goes out",
    "It shows that the brakes on the {0} work",
    "The {0} has to be fit to ride",
    "It makes the {0} look shiny",
]
SECOND = [
    "Also the {1} won't get the blame for old scratches",
    "And the {1} sees any damage that is already there",
    "It keeps the {1} busy too",
    "Then the {1} can't be charged for earlier dents",
]
BIKES, PEOPLE = (
    ["bike", "bicycle", "e-bike", "cycle", "town bike", "tandem"],
    ["hirer", "customer", "rider", "client", "visitor"],
)


def explanation(chance):
    return f"{chance.choice(FIRST)}. {chance.choice(SECOND)}.".format(chance.choice(BIKES), chance.choice(PEOPLE))


SKILLS = ("apologises", "shows_empathy", "asks_open_question", "summarises", "offers_next_step")
ROLE_PLAY = [
    {
        "id": "talk",
        "type": "flexible",
        "ask": "The brakes on this bike failed halfway down the hill!",
        "scenario": {"role": "An angry customer"},
        "objectives": {name: {"skill": name} for name in SKILLS},
    }
]
OWN_OBJECTIVES = {
    "hurt": {"description": "Asks whether they are hurt", "examples": ["Are you all right?", "Did you fall?"]},
    "swap": {"description": "Offers another bike", "examples": ["Take this one instead.", "I'll swap it for you."]},
    "report": {"description": "Says it will be reported", "examples": ["I'll log it.", "The workshop will be told."]},
    "hush": {"description": "Asks them to keep quiet about it", "examples": ["Don't tell anyone."], "forbidden": True},
}
REPLIES = ["I'm so sorry about that {0}", "What happened to the {0} exactly?", "I'll fetch you another {0} right away"]


def reply(chance):
    return chance.choice(REPLIES).format(chance.choice(BIKES))
