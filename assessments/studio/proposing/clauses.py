"""The main clause of an English sentence, taken apart so that it can be put together again as a question."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise
from typing import TYPE_CHECKING

from documents.encoders.grammar import parser

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

ASIDE = re.compile(r" ?\([^()]*\)|\)$| [–—-] [^–—]{3,60} [–—-](?= )")
PREFACE = re.compile(
    r"^(?:[\w-]+(?: [\w-]+)?: (?=\w+ \w+ \w)|(?:please )?(?:note|remember) that |at this time, )", re.I
)
INSISTING = re.compile(r"^It(?: is|['’]s) (?:critical|essential|vital|important|mandatory) (?:that you|to) ")
BREAK = re.compile(r"[;:] | [–—-] |—")
COMMAND = re.compile(r"(?:please )?(?:(?P<no>do not|don't|never)|always|make sure (?:that )?you|be sure to)? ?", re.I)
SUBORDINATE = {"advcl", "relcl", "acl", "ccomp", "parataxis", "appos"}
POINTERS = {
    "this",
    "these",
    "those",
    "such",
    "here",
    "there",
    "above",
    "below",
    "following",
    "latter",
    "former",
    "previous",
    "both",
    "then",
    "again",
    "else",
    "yet",
}
PRONOUNS = {"it", "its", "they", "them", "their", "he", "she", "his", "her"}
# After a comma, these begin a remark that the rule can do without.
REMARKS = {
    "which",
    "so",
    "but",
    "because",
    "as",
    "since",
    "given",
    "including",
    "although",
    "though",
    "along",
    "not",
    "e.g.",
    "i.e.",
}


def words_of(tokens: Iterable["Token"]) -> str:
    kept = list(tokens)
    gaps = [" " if token.whitespace_ or after.i != token.i + 1 else "" for token, after in pairwise(kept)]
    text = "".join(token.text + gap for token, gap in zip(kept, [*gaps, ""], strict=False))
    return re.sub(r" (?=[,.])", "", text).strip(" ,.!:")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def dangles(tokens: Sequence["Token"]) -> bool:
    """Whether the words point at something that they don't hold, as in "send it there"."""
    for place, token in enumerate(tokens):
        wanted = ("NNS", "NNPS") if token.lower_.startswith("the") else ("NN", "NNP")
        has_antecedent = any(each.tag_ in wanted and not _is_its_subject(each, token) for each in tokens[:place])
        is_comparing = token.dep_ == "prep" or (token.lower_ == "such" and token.head.lower_ == "as")
        if token.lower_ in POINTERS and not is_comparing and token.dep_ != "expl":
            return True
        if token.lower_ in PRONOUNS and token.pos_ == "PRON" and not has_antecedent:
            return True
        # "Larger sums" are larger than something in the sentence before.
        if (token.tag_, token.dep_) == ("JJR", "amod") and not any(each.lower_ in ("than", "or") for each in tokens):
            return True
        if token.lower_ == "one" and token.dep_ in ("dobj", "nsubj") and not token.n_lefts:
            return True
        if token.lower_ in ("first", "second", "third") and token.head.lemma_ in ("case", "step", "example"):
            return True
        if (token.lower_, token.tag_) == ("that", "DT") or (token.lower_, token.head.lemma_) == ("so", "do"):
            return True
    return False


def _is_its_subject(noun: "Token", pronoun: "Token") -> bool:
    """In "the union is subject to it", "it" can't be the union."""
    verb = next((each for each in pronoun.ancestors if each.pos_ in ("VERB", "AUX")), None)
    subjects = [each for each in verb.lefts if each.dep_.startswith("nsubj")] if verb else []
    return pronoun.dep_ in ("dobj", "pobj") and any(noun in each.subtree for each in subjects)


@dataclass(frozen=True)
class Clause:
    """In "If it rains, you must not leave the gate open": the lead, subject, operator and body, and it is negative."""

    doc: "Doc"
    verb: "Token"
    lead: tuple["Token", ...]
    subject: tuple["Token", ...]
    # The word that goes before the subject in a question: must, can, is, does.
    operator: str
    is_negative: bool
    body: tuple["Token", ...]
    # What follows the body: further verbs, a reason, a remark.
    tail: tuple["Token", ...]
    is_command: bool

    @property
    def who(self) -> str:
        (first, *others), text = self.subject, words_of(self.subject)
        is_term = bool(others) and others[0].is_title and first.pos_ not in ("DET", "PRON")
        is_name = is_term or first.i > 0 or (first.is_oov and not first.text.endswith("s")) or first.text[1:2].isupper()
        return text if is_name else text[0].lower() + text[1:]

    @property
    def is_vague(self) -> bool:
        """Whether the subject is a bare "the process", which only the sentences before it explain."""
        noun = self.subject[-1]
        is_bare = len(self.subject) == 2 and self.subject[0].lower_ == "the" and noun.is_lower
        return is_bare and noun.lower_ not in self.condition.lower()

    @property
    def condition(self) -> str:
        return capitalised(words_of(self.lead))

    def said(self, without: Collection["Token"] = ()) -> str:
        """The body, as it goes after the operator and the subject."""
        text = words_of(each for each in self.body if each not in without)
        return text.replace(self.verb.text, self.verb.lemma_, 1) if self.operator == "does" else text

    def asked(self, opening: str = "", without: Collection["Token"] = (), operator: str = "") -> str:
        """The clause as a question, such as "If it rains, when must you shut the gate?"."""
        return self.after_lead(f"{opening} {operator or self.operator} {self.who} {self.said(without)}")

    def after_lead(self, question: str) -> str:
        return capitalised(", ".join(filter(None, [self.condition, question.strip()]))) + "?"

    def stands_alone(self, without: Collection["Token"] = ()) -> bool:
        return not dangles([each for each in (*self.lead, *self.subject, *self.body) if each not in without])

    def holds(self, token: "Token") -> bool:
        """Whether the token is in the body itself, and not in a clause within it."""
        above = (token, *token.ancestors)
        is_of_a_later_verb = any(each in self.verb.conjuncts for each in above)
        return token in self.body and not is_of_a_later_verb and not any(each.dep_ in SUBORDINATE for each in above)

    def cut_at(self, token: "Token") -> "Clause":
        return replace(self, body=tuple(each for each in self.body if each.i < token.i))


def clauses_of(sentences: Sequence[str]) -> list[list[Clause]]:
    """Each sentence's main clauses. There is none for a fragment, or where the parse looks wrong."""
    pieces = [BREAK.split(_plain(sentence)) for sentence in sentences]
    firsts = _parsed([each[0] for each in pieces])
    further = [(place, text) for place, first in enumerate(firsts) for text in _further(first, pieces[place])]
    found = [[first] if first else [] for first in firsts]
    for (place, _), clause in zip(further, _parsed([text for _, text in further]), strict=True):
        found[place] += [clause] if clause else []
    return found


def _further(first: Clause | None, pieces: Sequence[str]) -> Iterator[str]:
    """What a sentence says after its first clause, as sentences of their own."""
    if first is None or not first.lead:
        yield from pieces[1:2]
    if first and first.tail[0].lower_ in ("and", "but", ",") and not first.is_negative:
        rest = list(dropwhile(lambda each: each.is_punct or each.dep_ == "cc", first.tail))
        if rest and rest[0].pos_ == "AUX":
            subject = "" if rest[0].lower_ == "do" else first.who
            yield first.after_lead(f"{subject} {words_of(rest)}")[:-1]


def _parsed(texts: Sequence[str]) -> list[Clause | None]:
    docs = list(parser().pipe(capitalised(text).rstrip(" .!:") + "." for text in texts))
    commands = {place: text for place, doc in enumerate(docs) if (text := _with_a_subject(doc))}
    again = dict(zip(commands, parser().pipe(commands.values()), strict=True))
    return [_main_clause(again.get(place, doc), place in again) for place, doc in enumerate(docs)]


def _plain(sentence: str) -> str:
    return INSISTING.sub("You must ", capitalised(PREFACE.sub("", ASIDE.sub("", sentence.replace("’", "'")))))


def _with_a_subject(doc: "Doc") -> str:
    """Rewords a command with "you should", since the parser often takes a bare verb for a noun."""
    has_lead = (_opens_a_lead(doc[0]) or doc[0].pos_ == "ADV") and not COMMAND.match(doc.text)[0]  # type: ignore[index]
    for token in [each.nbor() for each in doc[:-2] if each.text == ","] if has_lead else doc[:-2][:1]:
        before, rest = doc.text[: token.idx], doc.text[token.idx :]
        marker = COMMAND.match(rest)
        is_bare = token.tag_ == "VB" and token.dep_ == "ROOT"
        takes_an_object = token.tag_ in ("NN", "NNP", "VB", "VBP") and token.nbor().tag_ in ("DT", "PRP$", "PRP")
        if marker and (marker[0] or is_bare or (takes_an_object and token.dep_ != "conj")):
            rest = rest[marker.end() :]
            should = "should not" if marker["no"] else "should"
            return capitalised(f"{before}you {should} {rest[:1].lower()}{rest[1:]}")
    return ""


def _main_clause(doc: "Doc", is_command: bool) -> Clause | None:
    verb, *others = (token for token in doc if token.dep_ == "ROOT")
    subjects = [each for each in verb.lefts if each.dep_ in ("nsubj", "nsubjpass")]
    if others or len(subjects) != 1 or verb.pos_ not in ("VERB", "AUX"):
        return None
    subject = _up_to_a_comma(tuple(subjects[0].subtree))
    middle = list(doc[subject[-1].i + 1 : verb.i])
    middle = middle[max((place + 1 for place, each in enumerate(middle) if each.text == ","), default=0) :]
    finite = next((each for each in middle if each.pos_ == "AUX"), verb)
    if finite.tag_ not in ("MD", "VBZ", "VBP") or any(each.dep_ == "ccomp" for each in verb.lefts):
        return None
    is_lexical = finite is verb and verb.lemma_ != "be"
    operator = {"VBZ": "does"}.get(verb.tag_, "do") if is_lexical else finite.norm_.replace("'s", "is")
    negations = [each for each in verb.children if each.dep_ == "neg" and each.i <= verb.i + 1]
    end = _end_of_body(verb)
    dropped = [*negations] if is_lexical else [*negations, finite]
    dropped += [each for each in doc if each.lower_ in ("also", "still")]
    body = [each for each in (*middle, *doc[verb.i : end]) if each not in dropped]
    lead = _lead_of(doc[: subject[0].i])
    if lead is None or not body:
        return None
    return Clause(doc, verb, lead, subject, operator, bool(negations), tuple(body), tuple(doc[end:]), is_command)


def _up_to_a_comma(subject: tuple["Token", ...]) -> tuple["Token", ...]:
    """A subject without the remark that commas set off from it. One that is a list stays whole."""
    if any(each.dep_ == "conj" for each in subject):
        return subject
    return subject[: next((place for place, each in enumerate(subject) if each.text == "," and place), None)]


def _lead_of(before: Iterable["Token"]) -> tuple["Token", ...] | None:
    """The condition before the subject, without an opening "however". None if something else stands there."""
    lead = [each for each in before if not (each.dep_ in ("advmod", "cc", "intj") and each.head.dep_ == "ROOT")]
    while lead and lead[0].is_punct:
        lead.pop(0)
    if lead and (not _opens_a_lead(lead[0]) or len(lead) < 3):
        return None
    return tuple(each for each in lead if each.lower_ != "also")


def _opens_a_lead(token: "Token") -> bool:
    return token.pos_ in ("SCONJ", "ADP", "PART") or token.dep_ == "prep"


def _opens_a_relative(token: "Token") -> bool:
    return bool(token.tag_ == "WP" or (token.pos_ == "ADP" and token.nbor().tag_ == "WDT"))


def _end_of_body(verb: "Token") -> int:
    doc = verb.doc
    for token in doc[verb.i + 1 : -1]:
        joined = next((each for each in verb.conjuncts if each.i > token.i), None)
        is_joint = token.dep_ == "cc" and token.head in (verb, *verb.conjuncts) and token.i > verb.i + 1
        joins_a_verb = is_joint and joined is not None and joined.tag_ != "VBG" and token.nbor().tag_ != "WRB"
        is_purpose = token.lower_ == "because" or (token.lower_ == "so" and token.dep_ == "mark")
        is_remark = token.text == "," and (token.nbor().lower_ in REMARKS or _opens_a_relative(token.nbor()))
        is_spliced = token.text == "," and token.nbor().lower_ in ("just", "simply", "then", "it", "you", "we")
        if (joins_a_verb and token.lower_ != "or") or is_purpose or is_remark or is_spliced:
            return int(token.i)
    return len(doc) - 1
