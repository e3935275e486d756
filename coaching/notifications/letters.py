"""Wording an e-mail. One plain template gives its subject, its text and the pieces that its HTML is laid out from.

The first line is the subject. Blank lines part paragraphs, a line that starts with "- " is an item of a list, and a
line of the form "Words: {{ link }}" is the button. Any further links are plain ones.
"""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from django.template.loader import render_to_string

from coaching.core.branding.brands import Brand
from coaching.core.text.lines import say

ITEM = "- "
Kind = Literal["paragraph", "list", "button", "link", "gap"]


@dataclass(frozen=True)
class Block:
    kind: Kind
    lines: list[str]
    address: str = ""


@dataclass(frozen=True)
class Letter:
    heading: str
    text: str
    blocks: list[Block]
    brand: Brand

    @property
    def subject(self) -> str:
        return self.heading if self.brand.name in self.heading else f"{self.heading} · {self.brand.name}"

    @property
    def button(self) -> Block | None:
        return next((block for block in self.blocks if block.kind == "button"), None)


def write(template: str, brand: Brand, link: str, context: Mapping[str, object]) -> Letter:
    # Nobody can guess it, so no title or comment can pass for the link.
    stand_in = secrets.token_hex(16)
    written = render_to_string(f"plumbline/mail/{template}.txt", {**context, "brand": brand, "link": stand_in})
    heading, _, body = written.partition("\n")
    text = "\n\n".join(filter(None, (body.strip().replace(stand_in, link), brand.name)))
    return Letter(" ".join(heading.split()), f"{text}\n", list(_blocks_of(body, stand_in, link)), brand)


def _blocks_of(body: str, stand_in: str, link: str) -> Iterator[Block]:
    def kind_of(line: str) -> Kind:
        return "link" if stand_in in line else "list" if line.startswith(ITEM) else "paragraph" if line else "gap"

    has_a_button = False
    for kind, lines in groupby(map(str.strip, body.splitlines()), kind_of):
        if kind == "link":
            for words, _, path in (line.partition(stand_in) for line in lines):
                yield Block(
                    "link" if has_a_button else "button",
                    [words.strip().rstrip(":").strip() or say("Open")],
                    link + path,
                )
                has_a_button = True
        elif kind != "gap":
            yield Block(kind, [line.removeprefix(ITEM) for line in lines])
