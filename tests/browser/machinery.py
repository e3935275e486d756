"""Finds what only a developer should meet, in what a page shows. Whatever is folded away is not shown."""

import re

SIGNS = {
    "a format": r"\b(?:YAML|JSON)\b",
    "a developer's word": r"(?i)\b(?:slugs?|nodes?|pools?|seeds?|thresholds?|observations?|regex|null|uuid|ids?)\b",
    "a model's score": r"(?i)\b(?:similarity|entail\w+|probabilit\w+|cosine|logit|AUC)\b|(?<![\d£$€])0\.\d{2,}",
    "a name from code": r"\b[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+\b|`\w",
    "a numbered stand-in": r"(?i)\b(?:q\d+|question-\d+|(?:value|answer)[ -]\d+)\b(?! questions?\b)",
    "an id or a hash": r"\b[0-9a-f]{8}-[0-9a-f]{4}-|\b(?=[0-9a-f]*[a-f])(?=[0-9a-f]*\d)[0-9a-f]{12,}\b",
    "data": r"""[{\[]\s*["']\w+["']\s*[:,\]]|\b(?:True|False|None)\b[,}\]]""",
    "a language's code": r"(?m)^(?:en|de|fr|es|pt|pl|ar)$|\((?:en|de|fr|es|pt|pl|ar)\)",
}
# An address is there to be copied, and has to hold what it holds.
ADDRESS = re.compile(r"https?://\S+|\S+@\S+")
SHOWN = """() => {
    const boxes = "textarea, select, input:not([type=checkbox], [type=radio], [type=password])";
    const controls = [...document.querySelectorAll(boxes)];
    const said = controls.filter((each) => each.checkVisibility()).flatMap((each) =>
        each.options ? [...each.options].map((option) => option.text) : [each.value, each.placeholder]);
    return [document.title, document.body.innerText, ...said].join("\\n");
}"""


def machinery_in(text, ids=()):
    """`ids` are the slugs and ids that the service has made. One of a single word can't be told from that word."""
    text = ADDRESS.sub("", text)
    found = [(kind, match[0]) for kind, sign in SIGNS.items() for match in re.finditer(sign, text)]
    return found + [("a slug", each) for each in ids if not each.isalpha() and each in text]


def machinery_on(page, ids=()):
    return machinery_in(page.evaluate(SHOWN), ids)
