"""Each fault and warning of the format as the API words it, and then as a page does, with the box that mends it.

A test reads the modules that give these messages, and fails if one that a trainer could not follow has no line here.
`{field}`, `{goal}`, `{node}`, `{language}`, `{skill}`, `{key}` and `{answer}` are shown by name, and `{box}` is the
label of the box. Any other place in braces is passed on as it is.
"""

from typing import NamedTuple


class Wording(NamedTuple):
    original: str
    plain: str
    # Where the message itself names no key.
    box: str = ""
    # Whether something has merely not been filled in yet.
    is_blank: bool = False


IN_THE_TEXT = "Mend it under More, in Advanced."
BY_HAND = f"{{box}} is written in a way that can't be read. {IN_THE_TEXT}"
USE_SOURCE = "choose the passage that answers it as the source"

VALUES = [
    Wording("it has no questions yet", "Add a question.", is_blank=True),
    Wording("`type` is missing", "Choose what kind it is.", "type", True),
    Wording("`{key}` is missing", "Fill in {box}.", is_blank=True),
    Wording("it is empty", "Fill in {box}.", is_blank=True),
    Wording("it needs at least {count}", "{box} needs at least {count}. Add another.", is_blank=True),
    Wording("unknown key `{key}`{hint}", f"It has a setting, {{key}}, that doesn't belong here. {IN_THE_TEXT}"),
    Wording("unknown type {rest}", "That is not a kind that Plumbline has. Choose another.", "type"),
    Wording(
        "“{text}” may hold only letters, digits, hyphens and underscores{hint}",
        "In {box}, use only letters, digits and hyphens.",
    ),
    Wording(
        "it has {count} characters, and the limit is {limit}", "Shorten {box} to {limit} characters. It has {count}."
    ),
    Wording("it has {count}, and the limit is {limit}", "{box} has {count}, and may have {limit}. Remove some."),
    Wording("“{text}” is more than the whole; {rest}", "Make {box} a percentage from 0 to 100, like 80%."),
    Wording("it must be {bound}", "Make {box} {bound}."),
    Wording("“{text}” should be a bare number {rest}", "Write one number in {box}, like 45 or 2.5."),
    Wording("it should be a single number", "Write one number in {box}, like 45 or 2.5."),
    Wording("it may have {count} digits at most", "Shorten {box} to {count} digits."),
    Wording("“{text}” should be a whole number", "Make {box} a whole number."),
    Wording("it should be yes or no", "Choose yes or no for {box}."),
    Wording("it should be a list", BY_HAND),
    Wording("it should be a mapping of keys to values", BY_HAND),
    Wording("it should be text; {rest}", "Type {box} again, as plain text."),
    Wording("it should be a single text", "Type {box} again, as plain text."),
    Wording("it should be a valid date{rest}", "There is no such day. Check {box}."),
    Wording("it should be {rest}", "{box} holds something that it can't. Choose or type it again."),
    Wording("write a date as {rest}", "Write one full date in {box}, like 3 April 2030."),
    Wording("write a time on {rest}", "Write one time of day in {box}, like 8:30 am or 20:30."),
]
ANSWERS = [
    Wording("field “{field}” has no `expect`", "Give the right answer.", "expect", True),
    Wording("field “{field}” has no `label`", "Say what this is called, in words for the learner.", "label", True),
    Wording("two `options` are the same", "Two options are the same. Change or remove one.", "options"),
    Wording(
        "`expect` names “{text}”, which is not among the `options`",
        "“{text}” is no longer an option. Tick the right one.",
        "options",
    ),
    Wording(
        "`expect` lies outside `min` and `max`",
        "The right answer is outside the lowest and highest that make sense. Change it, or them.",
        "expect",
    ),
    Wording("`min` is above `max`", "The lowest that makes sense is above the highest. Swap them.", "min"),
    Wording(
        "`expect` is not a whole number; {rest}",
        "This is not a whole number. Change it, or make the kind of answer “A number”.",
        "expect",
    ),
    Wording(
        "`require_unit` and `conversions` need a `unit`", "Choose a unit, since it must be given or converted.", "unit"
    ),
    Wording(
        "the conversion “{text}” should read like “{example}”",
        "Write the conversion “{text}” like “{example}”.",
        "conversions",
    ),
    Wording(
        "`feedback` names “{text}”, which should be {rest}",
        "There is feedback on “{text}”. Make that just a number.",
        "feedback",
    ),
    Wording(
        "`feedback` names “{text}”, which is not {rest}",
        "There is feedback on “{text}”, which is no longer an option. Clear it.",
        "feedback",
    ),
    Wording("`feedback` is for questions that have a key", f"Only a marked answer can have feedback. {IN_THE_TEXT}"),
    Wording(
        "`need` is more than the number of {things}",
        "More {things} are needed than there are. Add some, or need fewer.",
        "need",
    ),
    Wording("“{text}” names two items", "“{text}” is listed twice. Remove one.", "expect"),
    Wording("two key points are the same", "Two key points are the same. Remove one.", "expect"),
    Wording(
        "“{text}” is among both {rest}",
        "You would both accept “{text}” and not accept it. Remove one.",
        "wrong_answers",
    ),
    Wording(
        "`text`, `ask`, `default`, {rest}",
        "This answer is set up to be gathered, and not marked. Choose its kind again.",
        "type",
    ),
    Wording(
        "field “{field}” is gathered and not marked, {rest}",
        "This is gathered, so it has no right answer. Choose its kind again.",
        "type",
    ),
    Wording(
        "the `default` of field “{field}” is {rest}",
        "What is assumed is not an answer of this kind. Change it.",
        "default",
    ),
]
STEPS = [
    Wording(
        "`on_wrong: clarify` would let {rest}",
        "Asking again would let learners guess among the options. Choose “Marked wrong”.",
        "on_wrong",
    ),
    Wording(
        "a letter could pick from either {rest}",
        "Only one part can be multiple choice. Make the other a question of its own.",
        "fields",
    ),
    Wording("`derived` needs the `source` {rest}", "Give the source that the answer is worked out from.", "source"),
    Wording(
        "the two `clarify` wordings are the same",
        "The two ways of asking again are the same. Change or remove one.",
        "clarify",
    ),
    Wording(
        "an info node takes no answer, {rest}",
        f"A note takes no answer, so it can't have points or conditions. {IN_THE_TEXT}",
        "next",
    ),
    Wording("at high risk `max_turns` {rest}", "Allow at least 2 turns, since confirming takes one.", "max_turns"),
    Wording(
        "two beats have a field of the same name",
        "Two details have one name in the results. Rename one under Advanced.",
        "names",
    ),
    Wording(
        "“{skill}” is never credited, {rest}",
        "“{skill}” can only be forbidden. Tick “Forbidden”, or choose another skill.",
        "forbidden",
    ),
    Wording(
        "`draw` is {count}, and the pool has only {size}",
        "The set can't ask {count} when it holds {size}. Add questions, or ask fewer.",
        "draw",
    ),
    Wording(
        "a pool has no verdict of its own, {rest}",
        "A random set is neither right nor wrong. Remove the branch that has a condition.",
        "next",
    ),
    Wording(
        "“{node}” may or may not be drawn, {rest}",
        "Take {node} out of the set. Notes, branches and whatever may not be skipped can't be left to chance.",
        "nodes",
    ),
    Wording(
        "with those in pools, an assessment may have {limit} nodes",
        "An assessment may have {limit} steps. Delete some, or split it in two.",
    ),
    Wording(
        "{count} nodes have this id", "{count} steps have one name in the results. Rename one under Advanced.", "id"
    ),
    Wording(
        "this id is reserved",
        "Its name in the results is one that Plumbline uses itself. Rename it under Advanced.",
        "id",
    ),
    Wording(
        "the `reject` threshold is above `accept`",
        "Under Advanced, the level for a missed point is above that for a made one. Lower it.",
        "thresholds",
    ),
]
BRANCHES = [
    Wording(
        "`go` names “{node}”, which may not be drawn; {rest}",
        "A branch goes to {node}, which not everyone is asked. Send it to that random set.",
        "next",
    ),
    Wording(
        "dead end: `go` names {rest}", "A branch goes to something that was deleted. Choose where it goes now.", "next"
    ),
    Wording(
        "dead end: no edge applies {rest}", "Some answers lead nowhere. End the branches with “Otherwise”.", "next"
    ),
    Wording(
        "`missed` names {rest}",
        "A branch depends on an objective or topic that was removed. Change or remove it.",
        "next",
    ),
    Wording("`if` names the field {rest}", "A branch depends on a part that was removed. Change or remove it.", "next"),
    Wording(
        "`if` waits for a value {rest}",
        "A branch depends on an answer that is not among the options. Choose one.",
        "next",
    ),
    Wording(
        "“{text}” is not a verdict; {rest}", "A branch has a condition that can't be read. Choose it again.", "next"
    ),
    Wording("an edge without an `if` {rest}", "“Otherwise” must be the last branch. Remove those after it.", "next"),
    Wording("cycle: {rest}", "The branches go round in a circle from here. Make each go to a later question.", "next"),
    Wording("unreachable: no edge leads here", "No learner can get here. Change the branches before it, or delete it."),
    Wording(
        "it is `must_ask`, {rest}",
        "Some learners would skip this. Change the branch that skips it, or untick “Everyone must be asked this”.",
        "must_ask",
    ),
    Wording(
        "its text uses “{answer}”, and there is no such field",
        "It uses an earlier answer that was deleted. Take that out of its words.",
        "ask",
    ),
    Wording(
        "its text uses “{answer}”, which is in a pool {rest}",
        "It uses the {answer}, which not everyone is asked. Take that out of its words.",
        "ask",
    ),
    Wording(
        "its text uses “{answer}”, which is not asked before it",
        "It uses the {answer}, which is not asked before it. Move one of them.",
        "ask",
    ),
]
DOCUMENTS = [
    Wording("There is no document {rest}", "One of its documents has been deleted. Untick it, and choose another."),
    Wording("its key must rest on a document; {rest}", "Choose the document that holds the answers.", "/documents"),
    Wording(
        "its change was dismissed, {rest}",
        "An answer that is “still right” must be backed by the documents too. To publish other changes first, "
        "undo that under “Answers to recheck”: a reviewer then marks the answers that are in doubt.",
    ),
    Wording(
        "the `source` “{text}” is not in the documents",
        "The source “{text}” is not in the documents. Choose another passage.",
        "source",
    ),
    Wording(
        "the documents do not state {keys}. Put several {rest}",
        "The documents don't say {keys}. Put each item on a line of its own.",
        "expect",
    ),
    Wording(
        "the documents do not state {keys}. Correct the key, {rest}",
        "The documents don't say {keys}. Correct it. If learners must work it out, "
        "choose its source and say so under “More options”.",
        "expect",
    ),
    Wording(
        "the documents are in another language, so check the key against: {passage}",
        "The documents are in another language, so check the right answer against: {passage}",
        "expect",
    ),
    Wording(
        "the key is not in its `source`, only elsewhere: {passage}",
        "The right answer is not in its source. Check it, or use this passage: {passage}",
        "expect",
    ),
    Wording(
        "the key is tied to “{text}”, which seems not to give it as the answer. "
        "The documents answer {found} Correct the key, or give its `source`",
        f"The documents seem to answer {{found}} Correct the right answer, or {USE_SOURCE}.",
        "expect",
    ),
    Wording(
        "the key is tied to “{text}”, which seems not to give it as the answer{other}",
        "Check the right answer. It was found in “{text}”, which seems not to answer this question{other}",
        "expect",
    ),
    Wording(
        "the key was found only in a passage that seems unrelated: “{text}” Give a `source`",
        f"The right answer was found only in a passage that seems unrelated: “{{text}}” Check it, and {USE_SOURCE}.",
        "expect",
    ),
    Wording(
        "the documents seem not to support “{text}”. The nearest passage is: {passage}",
        "The documents seem not to support “{text}”. Check it against: {passage}",
        "expect",
    ),
    Wording(
        "“{text}” is no known unit, {rest}",
        "“{text}” is taken as a thing that is counted. Check its spelling, or choose a unit.",
        "unit",
    ),
]
WARNINGS = [
    Wording(
        "“{goal}” will be spotted poorly, since it has no `examples`",
        "“{goal}” will be spotted poorly. Give it some examples.",
        "examples",
    ),
    Wording(
        "“{goal}” will be spotted poorly, since the models {rest}",
        "“{goal}” will be spotted poorly in this language. Try it out before you rely on it.",
        "description",
    ),
    Wording(
        "the learner asks something for “{goal}”, {rest}",
        "The learner asks something here, and the character has no answer. Write what the coach says on hearing it.",
        "reaction",
    ),
    Wording(
        "there was no time to try “{goal}” on other lines{rest}",
        "There was no time to test “{goal}”. Try it out yourself.",
        "description",
    ),
    Wording(
        "“{goal}” is not found even in its own examples{rest}",
        "“{goal}” is not found even in its own examples{rest}",
        "description",
    ),
    Wording(
        "“{goal}” would accuse a learner who says {rest}",
        "“{goal}” would accuse a learner who says {rest}",
        "description",
    ),
    Wording(
        "“{goal}” is also found in other lines{rest}", "“{goal}” is also found in other lines{rest}", "description"
    ),
    Wording(
        "the models don't cover “{language}”, so reviewers will mark field “{field}”",
        "Explanations in {language} all go to reviewers. Another kind of answer would be marked at once.",
        "type",
    ),
    Wording(
        "a key point of field “{field}” is too long {rest}",
        "A key point is too long to be marked well. Split it up.",
        "expect",
    ),
    Wording(
        "this wording gives away the key of field “{field}”: “{text}”",
        "This gives away the right answer, so reword it: “{text}”",
        "ask",
    ),
    Wording(
        "a right answer may say “{text}”, which is under `must_not`{rest}",
        "A right answer may say “{text}”, which you list as not to be said. List the wrong act instead.",
        "must_not",
    ),
    Wording(
        "the sample “{text}” should be {wanted}, and is {got}",
        "The saved answer “{text}” should be marked {wanted}, and is now {got}. Check the right answer.",
        "expect",
    ),
    Wording(
        "With `feedback: {choice}`, someone who fails {rest}",
        "Someone who fails sees the right answers, and can copy them into another try. "
        "Show them only after a pass, or allow one try.",
        "feedback",
    ),
]
SETTINGS = [
    Wording(
        "The slug of a published assessment can't change. Set it back to “{text}”",
        "Its short name is in learners' links, so it can't change. Set it back to “{text}” under Advanced.",
        "slug",
    ),
    Wording("an assessment is a mapping with {rest}", f"The draft can't be read. {IN_THE_TEXT}"),
    Wording("“{text}” is not a known language; {rest}", "Choose the language from the list.", "language"),
    Wording(
        "use the code of another language {rest}",
        "This can't be a translation, since it is the original language or none at all. Remove it under Languages.",
    ),
    Wording(
        "the translation of “{text}” must have the same placeholders",
        "The translation of “{text}” must use the same earlier answers, in square brackets. Mend it under Languages.",
    ),
    Wording(
        "Negation and hedging can't be read in “{language}”, {rest}",
        "In {language} only bare answers can be marked, and others are asked again. Tell learners to keep them short.",
    ),
    Wording(
        "Not translated into “{language}”, and so left as it is: {texts}",
        "Not yet in {language}: {texts}. Translate them under Languages.",
    ),
    Wording(
        "Plumbline's own lines have not been translated into “{language}”, {rest}",
        "Plumbline's own lines are not available in {language}, so learners see those in English.",
    ),
    Wording(
        "The models have not been measured in “{language}”, {rest}",
        "Marking has not been measured in {language}, so expect more answers to go to a reviewer.",
    ),
]
WORDINGS = [*ANSWERS, *STEPS, *BRANCHES, *DOCUMENTS, *WARNINGS, *SETTINGS, *VALUES]
