"""What an examiner asks after an explanation that falls short.

It may quote the learner, and never the key. It approves nothing, since the answer has no verdict yet.
"""

from assessments.engine import wording
from assessments.engine.fields.base import Mark
from assessments.engine.fields.explanation import ExplanationField
from coaching.core.text.lines import language, line, quoted, say, say_count

# By trouble, what is said the first time and the second.
FOLLOW_UPS = {
    "too_short": (line("Can you say a little more about that?"), line("Could you put that in a full sentence?")),
    "on_track": (
        line("I can't mark that yet. What exactly do you mean?"),
        line("I need you to spell it out."),
    ),
    "general": (
        line("That's quite general. Can you be more specific?"),
        line("I'm still looking for something more specific."),
    ),
    "echo": (
        line("That says the question back to me. What is your answer to it?"),
        line("I still need more than the words of the question."),
    ),
    "several": (
        line("I can see more than one answer there. Which one do you mean, in a sentence?"),
        line("Please give me the one answer that you stand by, in a sentence."),
    ),
    "other_point": (
        line("I'm not sure that's the main point. What else comes to mind?"),
        line("I haven't found the main point yet."),
    ),
    "off_subject": (
        line("That seems to be about something else. The question is: {question}"),
        line("I still can't connect that with what I asked."),
    ),
}
# English spells small counts out.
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
        is_quoted = 0 < len(said.split()) <= LONGEST_QUOTE
        first, second = (say(each, question=question) for each in FOLLOW_UPS[mark.trouble])
        if mark.trouble in ("other_point", "on_track") and is_quoted:
            first = say("You said {said}.", said=quoted(said)) + f" {first}"
    else:
        return None
    return first, f"{second} {wording.again(question)}"


def _ask_for_remaining_points(made: int, needed: int) -> tuple[str, str]:
    spelt = dict(enumerate(NUMBERS)) if language() == "en" else {}
    want, lack = (spelt.get(count, count) for count in (needed, needed - made))
    return (
        say("I'm looking for {want} things here.", want=want) + " " + say("What else can you add?"),
        say_count(
            "I'm still looking for {count} more thing.",
            "I'm still looking for {count} more things.",
            needed - made,
            count=lack,
        ),
    )
