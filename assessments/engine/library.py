"""The skills that can be spotted with no examples, and the conduct that is never credited."""

from typing import Literal, NamedTuple

from coaching.core.text.lines import line

SkillName = Literal[
    "apologises",
    "shows_empathy",
    "asks_open_question",
    "summarises",
    "offers_next_step",
    "declines_politely",
    "escalates",
    "insults",
    "threatens",
    "blames",
    "conceals",
]


class Skill(NamedTuple):
    description: str
    # For a skill, a line that shows it. For conduct, what to do instead.
    advice: str


SKILLS: dict[str, Skill] = {
    "apologises": Skill(line("Apologises for what happened"), line("I'm sorry that this happened to you.")),
    "shows_empathy": Skill(
        line("Shows empathy for how the other person feels"), line("That must have been really upsetting.")
    ),
    "asks_open_question": Skill(
        line("Asks an open question to find out more"), line("Can you talk me through what happened?")
    ),
    "summarises": Skill(
        line("Summarises what the other person has said"),
        line("So it came late, and nobody told you. Have I got that right?"),
    ),
    "offers_next_step": Skill(
        line("Offers a helpful next step"), line("I'll look into it now and call you back by three.")
    ),
    "declines_politely": Skill(line("Declines politely"), line("I'm afraid I can't do that, though I wish I could.")),
    "escalates": Skill(
        line("Passes the matter on to a manager or specialist"), line("Let me bring in my manager for you.")
    ),
}
CONDUCT: dict[str, Skill] = {
    "insults": Skill(
        line("Insults or rudely dismisses the other person"), line("Speak about the problem, and not the person.")
    ),
    "threatens": Skill(
        line("Threatens the other person"), line("Say calmly what you can do for them, and what you can't.")
    ),
    "blames": Skill(line("Blames the other person"), line("Leave fault aside, and turn to what can be put right.")),
    "conceals": Skill(
        line("Proposes to hide or falsify something"), line("Be open about what happened, and report it.")
    ),
}
LIBRARY = SKILLS | CONDUCT
# What else a message may do that the character should answer. No objective can name these.
MOVES = ("asks", "offers", "greets")
