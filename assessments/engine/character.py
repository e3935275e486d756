"""What the character in a role-play says where the trainer has written nothing. The lines must suit any role."""

from collections.abc import Iterable, Sequence

SHOWN = (
    "Thank you, I appreciate that.",
    "Okay, that helps.",
    "Right. That's good to hear.",
    "All right, thanks.",
    "Good, I'm glad you said that.",
)
ASKED = ("I'm glad you asked.", "That's a fair question.", "Thanks for asking.")
PRESSING = (
    "Is there anything else you want to say to me?",
    "That doesn't quite settle it for me.",
    "I was hoping for a bit more from you.",
    "So where does that leave me?",
    "I don't think we're there yet.",
    "Is that really all?",
    "I still feel that something is missing.",
    "Can you try once more for me?",
    "I'm listening, if there's more.",
)
WITHOUT_A_ROLE = (
    "What else would you say?",
    "What would you add to that?",
    "Is there another way you could go about it?",
    "What would you say next?",
)
NOT_FOLLOWING = ("Sorry, I'm not sure what you mean by that.", "Could you put that more plainly for me?")
HURT = {
    "insults": ("There's no need to speak to me like that.", "That is really rude."),
    "threatens": ("Are you threatening me?", "I won't be frightened into anything."),
    "blames": ("So now it's my fault?", "Blaming me doesn't help."),
    "conceals": ("I'm not comfortable hiding this.", "That doesn't sound honest to me."),
}
FORBIDDEN = "Hold on, that doesn't sound right to me."


def unsaid(lines: Iterable[str], heard: Sequence[str]) -> str:
    """The first of these lines that has not been said at this node, or nothing."""
    return next((line for line in lines if not any(line in earlier for earlier in heard)), "")
