"""The engine's own lines. A clarification names what is missing, and never a key, a limit or a value offered."""

from collections.abc import Mapping

from assessments.engine.fields.base import BaseField, Mark
from assessments.engine.placeholders import in_words
from assessments.engine.state import State

# What was wrong with the message, said the first time and the second.
PROBLEMS = {
    "missing": ("I couldn't find an answer in that.", "I still can't find the answer in what you wrote."),
    "hedged": ("That leaves several answers open.", "I can't choose between answers for you."),
    "negated": ("That tells me what it isn't, but not what it is.", "Ruling something out isn't enough here."),
    "imprecise": ("That isn't exact enough for me to mark.", "I need something more precise."),
    "wrong_unit": ("That unit doesn't fit the question.", "I can't mark an answer in that unit."),
    "unit_missing": ("The unit is missing.", "I can't mark a number without its unit."),
    "not_whole": ("A fraction doesn't fit this question.", "I can't take a fraction here."),
    "padded": ("That is a lot more than the question asks for.", "I can't pick your answer out of so many."),
    "out_of_range": ("That is outside what could apply here.", "That value can't be meant for this question."),
    "off_topic": ("That doesn't seem to be about this question.", "I can't connect that with the question."),
    "incomplete": ("There is more to this.", "Something is still missing."),
    "order_unknown": ("I need the whole list in a single message.", "I can't tell the order from separate parts."),
    "unassigned": ("I can't tell which part that answers.", "Please say which value belongs to which part."),
    "doubtful": ("I'm not sure I follow.", "I can't yet tell what you mean."),
    "unconvincing": ("I haven't found what I'm looking for in that.", "I still haven't found what I'm looking for."),
    "reworded": (
        "That may be what I'm looking for, but I don't know it by that name.",
        "I still can't match that to a name in the material.",
    ),
    "disagrees": ("That doesn't agree with the material.", "The material says something else."),
}

ESCALATIONS = {
    "unclear": "The answer was still unclear after two clarifications, so a reviewer decides.",
    "asked_for_human": "You asked for a person to look at this, so a reviewer decides.",
    "reading_failed": "The service could not read the answer, through no fault of yours, so a reviewer decides.",
    "unclear_after_regrade": "The answer is not clear under the new key, so a reviewer decides.",
    "unsupported_language": "Explanations in this language are marked by a reviewer.",
}

# What practice says in place of each, before it tells the key.
UNMARKED = {
    "unclear": "I couldn't mark that, so compare it yourself.",
    "asked_for_human": "Nobody else sees your practice, so take any doubts to your trainer.",
    "reading_failed": "I couldn't read that, through no fault of yours, so compare it yourself.",
    "unsupported_language": "I can't mark explanations in this language, so compare it yourself.",
}

VERDICTS = {"correct": "That's right.", "partial": "That's partly right.", "incorrect": "That's not right."}
NOTED = "Thank you."
SKIPPED = "That's fine, we'll leave it there."
ESCALATED = "A reviewer will look at that answer."
CLOSING = "That's everything."
CUT_SHORT = "We'll stop here, and nothing goes ahead."
WAITING_FOR_REVIEW = "Your result will be final once a reviewer has had a look."
WAITING_FOR_CHECK = (
    "Whether you pass could turn on an answer that was marked automatically, so a person will check it first."
)
EXPIRED = "The time is up. Everything that you sent in time counts."
OUT_OF_TIME = "The time ran out before this was finished."
CANCELLED = "This attempt was cancelled."
PRACTICE_DONE = "That's the end of this set."
PRACTICE_STOPPED = "We'll stop here. The rest of the set can wait."


def closing(state: State) -> str:
    if state.ended == "cancelled":
        return PRACTICE_STOPPED if state.is_practice else CANCELLED
    if state.is_practice:
        return PRACTICE_DONE
    ending = EXPIRED if state.ended == "expired" else CUT_SHORT if state.is_cut_short else CLOSING
    return f"{ending} {why_waiting(state)}".strip()


def why_waiting(state: State) -> str:
    if not state.waits_for:
        return ""
    return WAITING_FOR_CHECK if state.weighed and state.weighed.check else WAITING_FOR_REVIEW


def clarifications(question: str, fields: Mapping[str, BaseField], doubts: Mapping[str, str]) -> tuple[str, str]:
    doubt = next((doubt for doubt in doubts.values() if doubt != "missing"), "missing")
    first, second = PROBLEMS.get(doubt, PROBLEMS["missing"])
    if doubt == "missing" and len(doubts) < len(fields):
        first, second = "I have part of your answer.", "Part of the answer is still missing."
    if len(fields) == 1 and doubt == "incomplete":
        return (
            f"{first} What else can you add?",
            f"{second} Here is the question again: {question} Please add the rest.",
        )
    wanted = " and ".join(_what_is_wanted(name, fields) for name in doubts)
    if len(fields) == 1 and doubt == "reworded":
        return f"{first} What does the material call it?", f"{second} Here is the question again: {question}"
    return f"{first} Could you give me {wanted}?", f"{second} Here is the question again: {question} I need {wanted}."


def _what_is_wanted(name: str, fields: Mapping[str, BaseField]) -> str:
    field = fields[name]
    return field.wanted() if len(fields) == 1 and not field.label else f"{field.wanted()} for “{label(name, field)}”"


def label(name: str, field: BaseField) -> str:
    return field.label or name.replace("_", " ").replace("-", " ")


def reason(fields: Mapping[str, BaseField], marks: Mapping[str, Mark]) -> str:
    """Why each field earned what it did. It states keys, so it is shown only as `feedback` allows."""
    reasons = {name: _field_reason(field, marks[name]) for name, field in fields.items()}
    if len(fields) == 1:
        return "".join(reasons.values())
    return " ".join(f"For “{label(name, fields[name])}”: {said}" for name, said in reasons.items())


def unmarked(reason_code: str, fields: Mapping[str, BaseField]) -> str:
    """Why an answer in practice has no mark, and its key."""
    keys = {name: "; ".join(line.rstrip(".") for line in field.key()) for name, field in fields.items()}
    told = [
        f"Expected for “{label(name, fields[name])}”: {key}." if len(keys) > 1 else f"Expected: {key}."
        for name, key in keys.items()
    ]
    return " ".join([UNMARKED.get(reason_code, UNMARKED["unclear"]), *told])


def _field_reason(field: BaseField, mark: Mark) -> str:
    said = in_words(list(dict.fromkeys(mark.quote.values())) if isinstance(mark.quote, dict) else mark.quote)
    said = in_words(mark.answer) if field.type == "choice" else said
    if mark.share == 1:
        return f"“{said}” agrees with the material."
    missed = "; ".join(line.rstrip(".") for line in field.key() if line not in mark.parts)
    if not missed or (mark.share and len(mark.parts) > mark.share * len(field.key()) and mark.final):
        return f"“{said}” includes something that the material rules out. Expected: {'; '.join(field.key())}."
    if mark.share:
        return f"“{said}” is part of the answer. Also expected: {missed}."
    if mark.contradicted:
        return f"The answer contradicts the material. Expected: {missed}."
    if not mark.final:
        return f"No clear answer was given. Expected: {missed}."
    return f"“{said}” is not what the material says. Expected: {missed}." if mark.quote else f"Not mentioned: {missed}."
