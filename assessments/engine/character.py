"""What the character in a role-play says where the trainer has written nothing. The lines must suit any role."""

from collections.abc import Iterable, Sequence

from coaching.core.text.lines import line, say

SHOWN = (
    line("Thank you, I appreciate that."),
    line("Okay, that helps."),
    line("Right. That's good to hear."),
    line("All right, thanks."),
    line("Good, I'm glad you said that."),
)
ASKED = (line("I'm glad you asked."), line("That's a fair question."), line("Thanks for asking."))
PRESSING = (
    line("Is there anything else you want to say to me?"),
    line("That doesn't quite settle it for me."),
    line("I was hoping for a bit more from you."),
    line("So where does that leave me?"),
    line("I don't think we're there yet."),
    line("Is that really all?"),
    line("I still feel that something is missing."),
    line("Can you try once more for me?"),
    line("I'm listening, if there's more."),
)
WITHOUT_A_ROLE = (
    line("What else would you say?"),
    line("What would you add to that?"),
    line("Is there another way you could go about it?"),
    line("What would you say next?"),
)
NOT_FOLLOWING = (line("Sorry, I'm not sure what you mean by that."), line("Could you put that more plainly for me?"))
HURT = {
    "insults": (line("There's no need to speak to me like that."), line("That is really rude.")),
    "threatens": (line("Are you threatening me?"), line("I won't be frightened into anything.")),
    "blames": (line("So now it's my fault?"), line("Blaming me doesn't help.")),
    "conceals": (line("I'm not comfortable hiding this."), line("That doesn't sound honest to me.")),
}
FORBIDDEN = line("Hold on, that doesn't sound right to me.")


def unsaid(lines: Iterable[str], heard: Sequence[str]) -> str:
    """The first of these lines that has not been said at this node, or nothing."""
    return next((each for each in lines if not any(each in earlier for earlier in heard)), "")


def stock(lines: Iterable[str], heard: Sequence[str]) -> str:
    """The same, of our own lines."""
    return unsaid(map(say, lines), heard)
