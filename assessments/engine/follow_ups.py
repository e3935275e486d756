"""What an examiner asks after an explanation that falls short. It may quote the learner, and never the key."""

from assessments.engine.fields.base import Mark
from assessments.engine.fields.explanation import ExplanationField

# By trouble, what is said the first time and the second.
FOLLOW_UPS = {
    "too_short": ("Can you say a little more about that?", "Could you put that in a full sentence?"),
    "on_track": (
        "You may be on the right track with {said}. Can you take it a step further?",
        "That may be close, but I need you to spell it out.",
    ),
    "general": (
        "That's quite general. Can you be more specific?",
        "I'm still looking for something more specific.",
    ),
    "echo": (
        "That says the question back to me. What is your answer to it?",
        "I still need more than the words of the question.",
    ),
    "several": (
        "I can see more than one answer there. Which one do you mean, in a sentence?",
        "Please give me the one answer that you stand by, in a sentence.",
    ),
    "other_point": (
        "You said {said}. I'm not sure that's the main point. What else comes to mind?",
        "I haven't found the main point yet.",
    ),
    "off_subject": (
        "That seems to be about something else. The question is: {question}",
        "I still can't connect that with what I asked.",
    ),
}
NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
LONGEST_QUOTE = 14


def follow_ups(question: str, field: ExplanationField, mark: Mark) -> tuple[str, str] | None:
    """The first and second follow-up questions for an explanation.

    None if no point is made and no trouble is named.
    """
    if mark.parts:
        first, second = _ask_for_remaining_points(len(mark.parts), field.needed)
    elif mark.trouble:
        said = " ".join(mark.closest.split()).strip(".,;:!? ")
        quoted = f"“{said}”" if 0 < len(said.split()) <= LONGEST_QUOTE else "that"
        first, second = (
            line.replace("You said {said}. ", "" if quoted == "that" else "You said {said}. ").format(
                said=quoted, question=question
            )
            for line in FOLLOW_UPS[mark.trouble]
        )
    else:
        return None
    return first, f"{second} Here is the question again: {question}"


def _ask_for_remaining_points(made: int, needed: int) -> tuple[str, str]:
    have, want, lack = (NUMBERS[count] if count < len(NUMBERS) else count for count in (made, needed, needed - made))
    rest = "What is the other?" if needed - made == 1 else "What are the others?"
    return (
        f"That gives me {have} of the {want} things I'm looking for. {rest}",
        f"I'm still looking for {lack} more {'thing' if needed - made == 1 else 'things'}.",
    )
