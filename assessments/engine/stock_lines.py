"""What the character in a role-play says where the trainer has written nothing. The lines must suit any role."""

from collections.abc import Iterable, Sequence

from coaching.core.text.lines import line, say

# What the learner did, the most pressing first, and the answers to it. None of them states a fact.
ANSWERS = {
    "asks": (
        line("Can we come back to that?"),
        line("Let's leave that for the moment."),
    ),
    "escalates": (line("All right, if they can help."), line("Yes, please speak to them.")),
    "declines_politely": (line("That's not what I hoped to hear, but I understand."), line("I see. That's a pity.")),
    "offers": (line("Yes, all right."), line("Okay, that's fine by me.")),
    "offers_next_step": (line("All right, that's something."), line("Okay, that would help.")),
    "apologises": (line("Thank you for saying that."), line("I know you're sorry.")),
    "shows_empathy": (line("I'm glad you understand."), line("It helps to hear that.")),
    "summarises": (line("Thank you for listening."), line("I can tell that you've been listening.")),
    "greets": (line("Hello."),),
}
SHOWN = (line("Okay, I see."), line("All right."), line("Right, understood."), line("Fair enough."))
WELL_ASKED = (line("Thanks for asking."), line("I'm glad you asked."))
AS_I_SAID = line("As I said: {fact}")
HURT = {
    "insults": (line("There's no need to speak to me like that."), line("That is really rude.")),
    "threatens": (line("Are you threatening me?"), line("I won't be frightened into anything.")),
    "blames": (line("So now it's my fault?"), line("Blaming me doesn't help.")),
    "conceals": (line("I'm not comfortable hiding this."), line("That doesn't sound honest to me.")),
}
FORBIDDEN = line("Hold on, that doesn't sound right to me.")
# These complain of nothing, so they can follow what may have been right.
INVITING = (
    line("Go on, I'm listening."),
    line("So where do we go from here?"),
    line("Is there anything else you want to say to me?"),
    line("What else should I know?"),
)
PRESSING = (
    line("That doesn't help me much."),
    line("So where does that leave me?"),
    line("I was hoping for a bit more from you."),
    line("Is that really all?"),
    line("We don't seem to be getting anywhere."),
)
WITHOUT_A_ROLE = (
    line("What else would you say?"),
    line("What would you add to that?"),
    line("Is there another way you could go about it?"),
    line("What would you say next?"),
)
OFF_TOPIC = (line("Sorry, what has that got to do with it?"), line("Can we get back to what I was saying?"))
ENDINGS = {
    "good": line("Thank you. I'm glad we talked."),
    "mixed": line("Well, I suppose we'll leave it there."),
    "bad": line("This is getting us nowhere. I've had enough."),
}


def is_stock(words: str) -> bool:
    groups = (*ANSWERS.values(), *HURT.values(), SHOWN, WELL_ASKED, INVITING, PRESSING, WITHOUT_A_ROLE, OFF_TOPIC)
    return any(words == say(each) for group in groups for each in group)


def unsaid(lines: Iterable[str], heard: Sequence[str]) -> str:
    """The first of these lines that has not been said at this node, or nothing."""
    return next((each for each in lines if not any(each in earlier for earlier in heard)), "")


def stock(lines: Iterable[str], heard: Sequence[str]) -> str:
    """The same, of our own lines."""
    return unsaid(map(say, lines), heard)


def least_recent(lines: Iterable[str], heard: Sequence[str]) -> str:
    """One of our own lines, for where something must be said even if all of them have been."""

    def last_said(words: str) -> int:
        return max((place for place, earlier in enumerate(heard) if words in earlier), default=-1)

    return min(map(say, lines), key=last_said)
