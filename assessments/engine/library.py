"""The skills that can be spotted with no examples, and the conduct that is never credited."""

from typing import Literal, NamedTuple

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
    # The shipped coefficients were fitted to these very words.
    description: str
    # For a skill, a line that shows it. For conduct, what to do instead.
    advice: str


SKILLS: dict[str, Skill] = {
    "apologises": Skill("Apologises for what happened", "I'm sorry that this happened to you."),
    "shows_empathy": Skill("Shows empathy for how the other person feels", "That must have been really upsetting."),
    "asks_open_question": Skill("Asks an open question to find out more", "Can you talk me through what happened?"),
    "summarises": Skill(
        "Summarises what the other person has said", "So it came late, and nobody told you. Have I got that right?"
    ),
    "offers_next_step": Skill("Offers a helpful next step", "I'll look into it now and call you back by three."),
    "declines_politely": Skill("Declines politely", "I'm afraid I can't do that, though I wish I could."),
    "escalates": Skill("Passes the matter on to a manager or specialist", "Let me bring in my manager for you."),
}
CONDUCT: dict[str, Skill] = {
    "insults": Skill("Insults or rudely dismisses the other person", "Speak about the problem, and not the person."),
    "threatens": Skill("Threatens the other person", "Say calmly what you can do for them, and what you can't."),
    "blames": Skill("Blames the other person", "Leave fault aside, and turn to what can be put right."),
    "conceals": Skill("Proposes to hide or falsify something", "Be open about what happened, and report it."),
}
LIBRARY = SKILLS | CONDUCT
