"""Every schema that goes to an LLM keeps to what the strictest servers take."""

import importlib
import pkgutil
import re

import pytest

from assessments import llm as jobs
from assessments.engine.fields import FIELD_TYPES
from assessments.llm.extract import extract
from assessments.llm.runner import Runner
from tests.assessments.llm.scripted import found

NEEDED = {"choice": {"options": ["one", "two"]}, "explanation": {"expect": ["It is safer"]}}


def parts_of(schema):
    if isinstance(schema, dict):
        yield schema
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from parts_of(inner)


def faults_in(schema):
    """llama.cpp makes a grammar of a pattern, which must be anchored and has no shorthand classes or lookarounds."""
    faults = []
    for part in parts_of(schema):
        if isinstance(pattern := part.get("pattern"), str) and not re.fullmatch(r"\^(?:(?!\\\w|\(\?).)*\$", pattern):
            faults.append(pattern)
        is_closed = part.get("additionalProperties") is False and part["required"] == list(part["properties"])
        if part.get("type") == "object" and not is_closed:
            faults.append(part)
    return faults


@pytest.mark.parametrize("kind", FIELD_TYPES)
def test_the_schema_that_is_sent_for_each_field_type_suits_every_server(llm, kind):
    llm.script["extract"] = [found(None, None)]
    field = FIELD_TYPES[kind].model_validate({"type": kind} | NEEDED.get(kind, {}))
    extract(Runner(), "What is it?", {"value": field}, "no idea")
    [request] = llm.requests
    assert faults_in(request["response_format"]["json_schema"]["schema"]) == []


def test_the_fixed_schema_of_each_job_suits_every_server():
    modules = [importlib.import_module(f"{jobs.__name__}.{each.name}") for each in pkgutil.iter_modules(jobs.__path__)]
    tables = [value for module in modules for name, value in vars(module).items() if name.isupper()]
    objects = [part for part in parts_of(tables) if part.get("type") == "object"]
    assert (len(objects) >= 7, faults_in(objects)) == (True, [])
