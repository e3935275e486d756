"""Parsing a trainer's YAML into a valid graph, with errors that name the node and the cause."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from difflib import get_close_matches
from functools import partial
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from assessments.engine import soundness
from assessments.engine.graph import Graph
from assessments.engine.placeholders import PLACEHOLDER
from assessments.engine.translating import translated
from assessments.reading.lexicon import locale_of
from coaching.core.errors import Invalid
from coaching.core.files import capped
from coaching.core.text.plain import UNSTORABLE

MAX_CHARACTERS = 1_000_000
MAX_UNFOLDED_CHARACTERS = 10_000_000
# The studio reads a draft at every step. A text this short can't cost much more than a child process does.
LONGEST_UNCAPPED = 50_000
MAX_DEPTH = 20
MAX_VALUES = 200_000
MOST_CAUSES = 20
BOUNDS = {"le": "at most", "ge": "at least", "gt": "more than"}
QUOTING = "A text that holds a colon, or starts with a bracket, needs quotes around it"
# Pydantic puts the branch of a union that it tried into an error's path.
UNION_BRANCH = re.compile(r"[\[(]|^(?:str|bool|constrained-str|Range)$")


def refused(causes: Sequence[str]) -> Invalid:
    causes = list(dict.fromkeys(causes))[:MOST_CAUSES]
    return Invalid("invalid_assessment", "; ".join(cause.rstrip(".") for cause in causes) + ".", causes)


def load_yaml(text: str) -> object:
    """Parses YAML or JSON. Every scalar stays text, so that `No` and `051` are what the trainer typed."""
    if len(text) > MAX_CHARACTERS:
        raise refused([f"the file is over the limit of {MAX_CHARACTERS:,} characters"])
    return capped.call(partial(_load, text)) if len(text) > LONGEST_UNCAPPED else _load(text)


def _load(text: str) -> object:
    text = text.replace("\xa0", " ")
    try:
        root = yaml.compose(text.replace("\t", " ") if text.lstrip().startswith("{") else text, Loader)
    except yaml.MarkedYAMLError as fault:
        line = fault.problem_mark.line + 1 if fault.problem_mark else "?"
        advice = "Indent with spaces, and not tabs" if "\\t" in str(fault.problem) else QUOTING
        raise refused([f"line {line} is not valid YAML: {fault.problem}. {advice}"]) from fault
    except (yaml.YAMLError, RecursionError, ValueError) as fault:
        raise refused([f"this is not valid YAML: {str(fault).splitlines()[0]}"]) from fault
    return None if root is None else Unfolder().value(root, 0)


class Loader(yaml.BaseLoader):
    """Stops at the limit on values, since each takes far more memory than its text."""

    values = 0

    def descend_resolver(self, current_node: Any, current_index: Any) -> None:
        self.values += 1
        if self.values > MAX_VALUES:
            raise refused([f"the file is over the limit of {MAX_VALUES:,} values"])
        super().descend_resolver(current_node, current_index)


class Unfolder:
    """Turns YAML nodes into plain values. It limits their number and size, since aliases can stand for billions."""

    def __init__(self) -> None:
        self.values = self.characters = 0

    def value(self, node: yaml.Node, depth: int) -> object:
        self.values += 1
        if depth > MAX_DEPTH or self.values > MAX_VALUES:
            raise refused(
                [f"line {node.start_mark.line + 1}: nested over {MAX_DEPTH} deep, or over {MAX_VALUES:,} values"]
            )
        if isinstance(node, yaml.MappingNode):
            return self.mapping(node, depth)
        if isinstance(node, yaml.SequenceNode):
            return [self.value(item, depth + 1) for item in node.value]
        self.characters += len(node.value)
        if self.characters > MAX_UNFOLDED_CHARACTERS:
            raise refused([f"with its aliases unfolded, the file is over {MAX_UNFOLDED_CHARACTERS:,} characters"])
        # JSON writes an emoji as two escapes, which YAML leaves apart.
        text = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if UNSTORABLE.search(text):
            raise refused([f"line {node.start_mark.line + 1} holds a NUL character"])
        return None if text in ("", "null", "~") and not getattr(node, "style", None) else text

    def mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, object]:
        merged: dict[str, object] = {}
        own: dict[str, object] = {}
        for key, item in node.value:
            line, name, value = key.start_mark.line + 1, self.value(key, depth + 1), self.value(item, depth + 1)
            if not isinstance(name, str):
                raise refused([f"line {line}: a key must be plain text; put a value that starts with {{{{ in quotes"])
            if name in own:
                raise refused([f"line {line}: the key “{name}” is given twice"])
            if name == "<<" and isinstance(value, dict):
                merged |= value
            else:
                own[name] = value
        return merged | own


def parse(data: object) -> Graph:
    if not isinstance(data, dict):
        raise refused(["an assessment is a mapping with `format`, `slug`, `title` and `nodes`"])
    try:
        graph = Graph.model_validate(data)
    except ValidationError as fault:
        raise refused(list(_causes_of(fault.errors(), data))) from fault
    check_language(graph.language)
    if faults := [*soundness.faults(graph), *_faults_in_translations(graph)]:
        raise refused(faults)
    return graph


def _faults_in_translations(graph: Graph) -> Iterator[str]:
    for language, phrases in graph.translations.items():
        place = f"`translations`, “{language}”"
        if locale_of(language) is None or language == graph.language:
            yield f"{place}: use the code of another language than the assessment's own, such as de or pt-BR"
        for text in graph.texts.keys() & phrases.keys():
            if any({*PLACEHOLDER.findall(each)} != {*PLACEHOLDER.findall(text)} for each in phrases[text]):
                yield f"{place}: the translation of “{text}” must have the same placeholders"
        for node in graph.steps:
            for field in translated(node, phrases).captures.values():
                try:
                    type(field).model_validate(field.model_dump())
                except ValidationError as fault:
                    yield f"{place}, node “{node.id}”: {_explain(fault.errors()[0], '')}"


def check_language(language: str) -> None:
    if locale_of(language) is None:
        raise refused([f"`language`: “{language}” is not a known language; use a code such as en, en-GB or de"])


def _causes_of(errors: Sequence[ErrorDetails], data: dict[str, Any]) -> Iterator[str]:
    for error in errors:
        # A list whose items all failed is also reported as too short.
        depth = len(error["loc"])
        if error["type"] == "too_short" and any(each["loc"][:depth] == error["loc"] != each["loc"] for each in errors):
            continue
        place, key = _locate(error["loc"], data)
        yield ": ".join(filter(None, [place, _explain(error, key)]))


def _locate(path: Sequence[str | int], data: dict[str, Any]) -> tuple[str, str]:
    """The node and field that an error lies in, and the key within them."""
    places: list[str] = []
    steps, owner = list(path), data
    # A second time for a node in a pool, which then names the place alone.
    while steps[:1] == ["nodes"] and len(steps) > 1 and isinstance(steps[1], int):
        owner = owner["nodes"][steps[1]]
        name = owner.get("id") if isinstance(owner, dict) else None
        places, steps = [f"node “{name}”" if isinstance(name, str) else f"node {steps[1] + 1}"], steps[3:]
    if places and steps[:1] == ["fields"] and len(steps) > 1:
        places.append(f"field “{steps[1]}”")
        steps = steps[3:]
    return ", ".join(places), ".".join(
        step for step in steps if isinstance(step, str) and not UNION_BRANCH.search(step)
    )


def _explain(error: ErrorDetails, key: str) -> str:
    context = error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            alike = get_close_matches(key.split(".")[-1], _known_keys(), n=1)
            if alike and alike[0] != key:
                return f"unknown key `{key}` (did you mean `{alike[0]}`?)"
            hint = " (several values go in square brackets, and a text with commas in quotes)"
            return f"unknown key `{key}`" + (hint if error["input"] is None else "")
        case "missing":
            return f"`{key}` is missing"
        case "union_tag_not_found":
            return "`type` is missing"
        case "union_tag_invalid":
            return f"unknown type “{context['tag']}”; use one of {context['expected_tags']}"
        case "string_pattern_mismatch":
            message = f"“{error['input']}” may hold only letters, digits, hyphens and underscores"
            if key == "documents":
                message += " (a document goes by its slug, and not its file name)"
        case "too_short" | "string_too_short":
            message = f"it needs at least {context['min_length']}" if context["min_length"] > 1 else "it is empty"
        case "too_long":
            message = f"it has {context['actual_length']:,}, and the limit is {context['max_length']:,}"
        case "string_too_long":
            message = f"it has {len(error['input']):,} characters, and the limit is {context['max_length']:,}"
        case "less_than_equal" if context["le"] == 1:
            message = f"“{error['input']}” is more than the whole; write a share like 80% or 0.8"
        case "less_than_equal" | "greater_than_equal" | "greater_than":
            [(bound, limit)] = context.items()
            message = f"it must be {BOUNDS[bound]} {Decimal(str(limit)).normalize():,f}"
        case "decimal_parsing" | "float_parsing" | "finite_number":
            message = f"“{error['input']}” should be a bare number with a decimal point, like 45 or 0.8"
            if key in ("expect", "tolerance", "min", "max"):
                message += "; a unit goes in `unit`"
        case "decimal_type" | "float_type" | "int_type":
            message = "it should be a single number"
        case "decimal_max_digits":
            message = f"it may have {context['max_digits']} digits at most"
        case "int_parsing" | "int_from_float":
            message = f"“{error['input']}” should be a whole number"
        case "bool_parsing" | "bool_type":
            message = "it should be yes or no"
        case "tuple_type":
            message = "it should be a list"
        case "model_type" | "model_attributes_type" | "dict_type":
            message = "it should be a mapping of keys to values"
        case "string_type" if isinstance(error["input"], dict):
            message = "it should be text; put a line that holds a colon in quotes"
        case "string_type":
            message = "it is empty" if error["input"] is None else "it should be a single text"
        case _:
            message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return f"`{key}`: {message}" if key else message


def _known_keys() -> list[str]:
    schema = Graph.model_json_schema()
    return [key for part in (schema, *schema["$defs"].values()) for key in part.get("properties", ())]
