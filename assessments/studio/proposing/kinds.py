"""Every kind of question that is made from statements. Fill-ins come first; the others serve texts with few figures."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from assessments.studio.proposing.gaps import gaps_in
from assessments.studio.proposing.questions import BLANK, MOST_WORDS, NOISE, POINTING, Question, fill_in, topic_of
from assessments.studio.proposing.statements import LEANS_BACK, Statement

FORBIDDEN = re.compile(
    r"^(?P<when>(?:If|When|While|During|Before|After) [^,]{8,160}), (?i:do not|don['’]t|never|you must not) "
    r"(?P<act>[^,;:]{6,90}?)\.$"
)
NEVER = re.compile(
    r"^(?P<who>[A-Z][\w -]{2,60}?) (?P<verb>must|may|should|can) ?(?:never|not) (?P<act>[^;:]{6,110}?)\.$"
)
DO_NOT = re.compile(
    r"^(?:Do not|Don['’]t|Never) (?P<act>(?![^.]*\b(?:it|them|this|that|and do not|and never|hesitate|forget|afraid|"
    r"worry)\b)[^;:]{12,120}?)\.$"
)
GLOSSARY = re.compile(r"glossary|definitions|terms|terminology", re.I)
WHAT_TO_DO = re.compile(
    r"^(?P<when>(?:If|When|Before|After) [^,]{12,160}), (?:please |you (?:must|should|need to) |you['’]ll "
    r"need to )?(?P<act>(?:ask|call|cancel|check|complete|contact|create|email|enter|file|fill|get|give|"
    r"inform|keep|leave|let|make|notify|open|put|reach|record|report|request|return|save|send|stop|submit|"
    r"take|talk|tell|update|use|wait|work|write) [^:;]{12,150})\.$"
)
BECAUSE = re.compile(r"^(?P<claim>[A-Z][^;:]{20,200}?),? (?:because|so that) (?P<reason>(?!of )[^;:]{20,150})\.$")
CLAUSE = re.compile(r"\b(?:so|because|since|and|but|it|they|we|if|when|as|or|is|are|you(?= ))\b|\w (?:you|that)$", re.I)
REFERS_BACK = re.compile(r"\b(?:this|these|those|also|here|otherwise)\b", re.I)


def questions_from(statements: Sequence[Statement], language: str) -> Iterator[Question]:
    siblings: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for trail in dict.fromkeys(statement.trail for statement in statements if statement.trail):
        siblings[trail[:-1]].append(trail[-1])
    yield from _lists(statements)
    for statement in statements:
        if len(statement.text.split()) <= MOST_WORDS and not NOISE.search(statement.text):
            gaps = gaps_in(statement.text, language)
            yield from (question for gap in gaps if (question := fill_in(statement, gap, len(gaps))))
            yield from _prohibition(statement)
            yield from _explanation_question(statement)
            yield from _under_which_heading(statement, siblings[statement.trail[:-1]])


def _headed(statement: Statement, ask: str) -> str:
    topic = topic_of(statement)
    return f"{topic}. {ask}" if topic else ask


def _prohibition(statement: Statement) -> Iterator[Question]:
    """Makes a yes-or-no question of a prohibition, which has no one word to leave blank."""
    text = statement.text
    if match := FORBIDDEN.match(text):
        ask, worth = f"{match['when']}, should you {match['act']}?", 2.1
    elif (match := NEVER.match(text)) and not (LEANS_BACK.match(text) or CLAUSE.search(match["who"])):
        who = match["who"] if match["who"][1:2].isupper() else match["who"][0].lower() + match["who"][1:]
        ask, worth = f"May {who} {match['act']}?", 1.9
    elif match := DO_NOT.match(text):
        ask, worth = f"Should you {match['act']}?", 1.5
    else:
        return
    yield Question(_headed(statement, ask), {"type": "boolean", "expect": "no"}, statement, "prohibition", worth)


def _explanation_question(statement: Statement) -> Iterator[Question]:
    text = statement.text
    if POINTING.search(text) or LEANS_BACK.match(text):
        return
    if (match := WHAT_TO_DO.match(text)) and not REFERS_BACK.search(match["when"]):
        ask, point = f"{match['when']}, what should you do?", match["act"]
    elif (match := BECAUSE.match(text)) and not REFERS_BACK.search(match["claim"]):
        ask, point = f"{match['claim']}. Why?", match["reason"]
    else:
        return
    field = {"type": "explanation", "expect": [point[0].upper() + point[1:]]}
    yield Question(_headed(statement, ask), field, statement, "explanation", 1.3 - 0.02 * len(point.split()), point)


def _under_which_heading(statement: Statement, siblings: Sequence[str]) -> Iterator[Question]:
    """Asks which heading a statement belongs under.

    For a section's opening, where its siblings are things of one kind: terms, levels, types of leave.
    """
    if not statement.opens_section or len(statement.trail) < 2 or len(siblings) < 3:
        return
    *_, parent, name = statement.trail
    telling = {
        word for word in re.findall(r"\w{3,}", name.lower()) if sum(word in each.lower() for each in siblings) < 2
    }
    described = re.sub(r"\w+", lambda word: BLANK if word[0].lower() in telling else word[0], statement.text)
    if len(described.split()) < 7 or POINTING.search(described) or described.endswith(":"):
        return
    field: dict[str, object]
    if GLOSSARY.search(parent):
        field, ask, worth = {"type": "term", "expect": [name]}, f"Which term is this? “{described}”", 1.6
    elif all(len(each.split()) <= 4 and not each.endswith("?") for each in siblings):
        near = sorted(siblings, key=lambda each: abs(siblings.index(each) - siblings.index(name)))[:4]
        field, ask, worth = (
            {"type": "choice", "options": sorted(near), "expect": name},
            f"{parent}. Which is this about? “{described}”",
            0.3,
        )
    else:
        return
    yield Question(ask, field, statement, "heading", worth - 1.2 * (BLANK in described), name, heading=name)


def _lists(statements: Sequence[Statement]) -> Iterator[Question]:
    """Asks for the items of a list, only where each is a few words, since a longer one can be put in too many ways."""
    for lead_in, run in groupby(statements, lambda statement: statement.before):
        under = list(run)
        items = [re.sub(r"^(?:an?|the|your) |(?:[.,;]|,? and|,? or)$", "", each.text, flags=re.I) for each in under]
        is_plain = all(len(item.split()) <= 3 and not re.search(r"[\d:()/]", item) for item in items)
        if lead_in.endswith(":") and len(lead_in.split()) > 3 and 3 <= len(items) <= 6 and is_plain:
            whole = replace(
                under[0], text=lead_in, before="", quote=" ".join([lead_in, *(each.text for each in under)])
            )
            ask = _headed(whole, f"Name all {len(items)}. {lead_in[:-1]}…")
            yield Question(ask, {"type": "list", "expect": items}, whole, "list", 1.7, ", ".join(items))
