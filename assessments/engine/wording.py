"""The engine's own lines. A clarification names what is missing, and never a key or a limit."""

from collections.abc import Mapping

from assessments.engine import part_names
from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.part_names import label as label
from assessments.engine.state import SUSPECT, State
from coaching.core.text.lines import line, quoted, say

# What was wrong with the message, said the first time and the second.
PROBLEMS = {
    "missing": (line("I couldn't find an answer in that."), line("I still can't find the answer in what you wrote.")),
    "hedged": (line("That leaves several answers open."), line("I can't choose between answers for you.")),
    "which_one": (line("That leaves several answers open."), line("I can't choose between answers for you.")),
    "am_or_pm": (line("That could be morning or evening."), line("I need something more precise.")),
    "day_or_month": (line("The day and month could be either way round."), line("Please write the month as a word.")),
    "which_days": (line("Working days or calendar days?"), line("I need something more precise.")),
    "negated": (
        line("That tells me what it isn't, but not what it is."),
        line("Ruling something out isn't enough here."),
    ),
    "imprecise": (line("That isn't exact enough for me to mark."), line("I need something more precise.")),
    "wrong_unit": (
        line("That measures something other than what the question asks for."),
        line("I can't mark an answer in that unit."),
    ),
    "unit_missing": (line("The unit is missing."), line("I can't mark a number without its unit.")),
    "not_whole": (line("A fraction doesn't fit this question."), line("I can't take a fraction here.")),
    "padded": (
        line("That is a lot more than the question asks for."),
        line("I can't pick your answer out of so many."),
    ),
    "not_convertible": (
        line("I can't convert that exactly."),
        line("I can't mark an answer in that unit."),
    ),
    "another_rate": (
        line("That gives the amount per something other than the question does."),
        line("I can't mark an answer in that unit."),
    ),
    "out_of_range": (
        line("That is outside what could apply here."),
        line("That value can't be meant for this question."),
    ),
    "off_topic": (
        line("That doesn't seem to be about this question."),
        line("I can't connect that with the question."),
    ),
    "incomplete": (line("There is more to this."), line("Something is still missing.")),
    "order_unknown": (
        line("I need the whole list in a single message."),
        line("I can't tell the order from separate parts."),
    ),
    "unassigned": (
        line("I can't tell which part that answers."),
        line("Please say which value belongs to which part."),
    ),
    "doubtful": (line("I'm not sure I follow."), line("I can't yet tell what you mean.")),
    "unconvincing": (
        line("I haven't found what I'm looking for in that."),
        line("I still haven't found what I'm looking for."),
    ),
    "reworded": (
        line("I'm not sure what you mean by that."),
        line("I'm still not sure what you mean."),
    ),
    "disagrees": (line("That doesn't agree with the material."), line("The material says something else.")),
}

ESCALATIONS = {
    "unclear": line("The answer was still unclear after two clarifications, so a reviewer decides."),
    "asked_for_human": line("You asked for a person to look at this, so a reviewer decides."),
    "stuck": line("The question was put several times without an answer, so a reviewer decides."),
    "reading_failed": line("The service could not read the answer, through no fault of yours, so a reviewer decides."),
    "unclear_after_regrade": line(
        "The right answer was corrected and yours is not clear by it, so a reviewer decides."
    ),
    "unsettled": line("The answer could not be marked automatically, so a reviewer decides."),
    "unsupported_language": line("Explanations in this language are marked by a reviewer."),
    "other_language": line("The answer may be in another language, so a reviewer decides."),
    SUSPECT: line("Part of the answer may be unsafe or against the rules, so a reviewer decides."),
    "key_changed": line("The material has changed since this question was written, so a reviewer decides."),
    "unclear_correction": line("The corrected answer was not clear, so a reviewer decides."),
}

# What practice says in place of each, before it tells the key.
UNMARKED = {
    "unclear": line("I couldn't mark that, so compare it yourself."),
    "asked_for_human": line("Nobody else sees your practice, so take any doubts to your trainer."),
    "reading_failed": line("I couldn't read that, through no fault of yours, so compare it yourself."),
    "unsupported_language": line("I can't mark explanations in this language, so compare it yourself."),
    SUSPECT: line("Part of that may be unsafe or against the rules, so compare it with the material."),
}

VERDICTS = {
    "correct": line("That's right."),
    "partial": line("That's partly right."),
    "incorrect": line("That's not right."),
}
NOTED = line("Thank you.")
SKIPPED = line("That's fine, we'll leave it there.")
ESCALATED = line("A reviewer will look at that answer.")
CORRECTED = line("I've changed your last answer.")
TOO_LATE = line("It's too late to change that answer. You can appeal once you have your result.")
HOW_TO_CORRECT = line("To change your last answer, write “I meant” and then the new one. Otherwise, answer this:")
REOPENED = line("One of your answers has been marked again, and that leads to more questions.")
CLOSING = line("That's everything.")
CUT_SHORT = line("We'll stop here, and nothing goes ahead.")
WAITING_FOR_REVIEW = line("Your result will be final once a reviewer has had a look.")
WAITING_FOR_CHECK = line(
    "Whether you pass could turn on an answer that was marked automatically, so a person will check it first."
)
EXPIRED = line("The time is up. Everything that you sent in time counts.")
OUT_OF_TIME = line("The time ran out before this was finished.")
CANCELLED = line("This attempt was cancelled.")
PRACTICE_DONE = line("That's the end of this set.")
RETRY_DONE = line("That's the end of this try.")
PRACTICE_STOPPED = line("We'll stop here. The rest of the set can wait.")


def closing(state: State) -> str:
    if state.is_retry:
        return say(RETRY_DONE)
    if state.ended == "cancelled":
        return say(PRACTICE_STOPPED if state.is_practice else CANCELLED)
    if state.is_practice:
        return say(PRACTICE_DONE)
    ending = EXPIRED if state.ended == "expired" else CUT_SHORT if state.is_cut_short else CLOSING
    return f"{say(ending)} {why_waiting(state)}".strip()


def why_waiting(state: State) -> str:
    if not state.waits_for:
        return ""
    return say(WAITING_FOR_CHECK if state.weighed and state.weighed.check else WAITING_FOR_REVIEW)


def again(question: str) -> str:
    return say("Here is the question again: {question}", question=question)


def clarifications(question: str, fields: Mapping[str, BaseField], marks: Mapping[str, Mark]) -> tuple[str, str]:
    doubts = {name: mark.doubt for name, mark in marks.items() if mark.doubt}
    doubt = next((doubt for doubt in doubts.values() if doubt != "missing"), "missing")
    first, second = map(say, PROBLEMS.get(doubt, PROBLEMS["missing"]))
    if doubt == "missing" and len(doubts) < len(fields):
        first, second = say("I have part of your answer."), say("Part of the answer is still missing.")
    second = f"{second} {again(question)}"
    if len(fields) == 1 and doubt == "incomplete":
        return f"{first} " + say("What else can you add?"), f"{second} " + say("Please add the rest.")
    if len(fields) == 1 and doubt == "reworded":
        [mark] = marks.values()
        if mark.closest:
            first = say("I'm not sure what you mean by {said}.", said=quoted(mark.closest))
        return f"{first} " + say("Could you put it another way?"), second
    if len(fields) == 1 and doubt == "not_convertible":
        return f"{first} " + say("Could you give it in the unit that the material uses?"), second
    names = part_names.in_question(question, fields)
    wanted = (" " + say("and") + " ").join(_what_is_wanted(name, fields, names[name]) for name in doubts)
    return f"{first} " + say("Could you give me {wanted}?", wanted=wanted), f"{second} {needing(wanted)}"


def needing(wanted: str) -> str:
    return say("I need {wanted}.", wanted=wanted)


def _what_is_wanted(name: str, fields: Mapping[str, BaseField], called: str) -> str:
    field = fields[name]
    if len(fields) == 1 or part_names.is_a_kind(called):
        return field.wanted()
    return say("{wanted} for “{label}”", wanted=field.wanted(), label=called)


def reason(question: str, fields: Mapping[str, BaseField], marks: Mapping[str, Mark]) -> str:
    """Why each field earned what it did. It states keys, so it is shown only as `feedback` allows."""
    reasons = {name: _field_reason(field, marks[name]) for name, field in fields.items()}
    if len(fields) == 1:
        return "".join(reasons.values())
    names = part_names.in_question(question, fields)
    return " ".join(say("For “{label}”: {reason}", label=names[name], reason=said) for name, said in reasons.items())


def unmarked(reason_code: str, question: str, fields: Mapping[str, BaseField]) -> str:
    """Why an answer in practice has no mark, and its key."""
    keys = {name: "; ".join(each.rstrip(".") for each in field.key_in_words()) for name, field in fields.items()}
    names = part_names.in_question(question, fields)
    told = [
        say("Expected for “{label}”: {key}.", label=names[name], key=key) if keys.keys() - {name} else _expected(key)
        for name, key in keys.items()
    ]
    return " ".join([say(UNMARKED.get(reason_code, UNMARKED["unclear"])), *told])


def _expected(key: str) -> str:
    return say("Expected: {key}.", key=key)


def _field_reason(field: BaseField, mark: Mark) -> str:
    said, earning = field.answer_in_words(mark), field.earning_words(mark)
    if mark.share == 1:
        return say("“{said}” agrees with the material.", said=earning)
    told = dict(zip(field.key(), field.key_in_words(), strict=True))
    missed = "; ".join(words.rstrip(".") for each, words in told.items() if each not in mark.parts)
    if not missed or (mark.share and mark.final and field.was_reduced(mark)):
        ruled_out = say("“{said}” includes something that the material rules out.", said=said)
        return f"{ruled_out} {_expected('; '.join(told.values()))}"
    if mark.share:
        return say("“{said}” is part of the answer. Also expected: {key}.", said=earning, key=missed)
    if mark.contradicted:
        return say("The answer contradicts the material.") + f" {_expected(missed)}"
    if not mark.final:
        return say("No clear answer was given.") + f" {_expected(missed)}"
    if mark.quote:
        return say("“{said}” is not what the material says.", said=said) + f" {_expected(missed)}"
    return say("Not mentioned: {key}.", key=missed)
