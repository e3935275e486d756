"""A draft's Languages tab: each text beside its translation."""

from copy import deepcopy
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments import authoring
from assessments.engine.base import as_list
from assessments.reading.lexicon import locale_of
from assessments.studio import drafts, language_names
from assessments.studio.form_wording import findings
from assessments.studio.models import Draft
from assessments.studio.naming import Names
from coaching.core.errors import Invalid, Problem
from coaching.core.text.plain import storable
from coaching.core.web.pages import user_of

Data = dict[str, Any]
BETWEEN_WORDINGS = " | "


def _in_a_box(wordings: Any) -> str:
    return BETWEEN_WORDINGS.join(map(str, as_list(wordings or [])))  # type: ignore[call-overload]


def _with(data: Data, language: str, boxes: dict[str, str]) -> Data:
    changed, translations = deepcopy(data), deepcopy(drafts.translations_in(data))
    phrases, names = translations.setdefault(language, {}), Names(drafts.nodes_in(data))
    for text, box in boxes.items():
        wordings = [names.stored(each.strip()) for each in box.split(BETWEEN_WORDINGS) if each.strip()]
        phrases.pop(text, None)
        phrases |= {text: wordings if wordings[1:] else wordings[0]} if wordings else {}
    return changed | {"translations": translations}


def _posted(request: HttpRequest, name: str) -> dict[str, str]:
    texts, boxes = (
        [storable(each).replace("\r\n", "\n") for each in request.POST.getlist(key)] for key in ("text", name)
    )
    return dict(zip(texts, boxes, strict=False))


def _save(request: HttpRequest, draft: Draft, data: Data, language: str) -> None:
    if "remove" in request.POST:
        kept = {code: each for code, each in drafts.translations_in(data).items() if code != language}
        drafts.save(draft, user_of(request), data, data | {"translations": kept})
        return
    if locale_of(language) is None or language == data.get("language", "en"):
        raise Invalid("unknown_language", "Choose a language from the list, other than the one that it is written in.")
    # What the page showed is the base, so that a colleague's translations meanwhile are kept.
    base = _with(data, language, _posted(request, "was")) if language in drafts.translations_in(data) else data
    drafts.save(
        draft, user_of(request), base, _with(data, language, _posted(request, "now")), request.POST.get("side", "")
    )


def page(request: HttpRequest, draft: Draft) -> HttpResponse | dict[str, Any]:
    data, refusal = drafts.data_in(draft.source), None
    translations = drafts.translations_in(data)
    language = (request.POST.get("language") or request.GET.get("language") or "").strip()[:20]
    if request.method == "POST":
        try:
            _save(request, draft, data, language)
            messages.success(request, "The draft was saved.")
            return redirect(f"{request.path}?language={language}")
        except Problem as problem:
            refusal = problem
    language = language if language in translations else next(iter(translations), "")
    if not data.get("nodes"):
        return {"is_empty": True}
    try:
        texts = authoring.parse({key: each for key, each in data.items() if key != "translations"}).texts
    except Problem as problem:
        return {"faults": findings(problem.causes, data)}
    taken = {str(data.get("language") or "en"), *translations}
    return {
        "refusal": refusal,
        "language": language,
        "language_name": language_names.name(language),
        "original_name": language_names.name(str(data.get("language") or "en")),
        "languages": [
            (code, language_names.name(code), sum(text in each for text in texts))
            for code, each in translations.items()
        ],
        "total": len(texts),
        "choices": {
            heading: [each for each in group.items() if each[0] not in taken]
            for heading, group in language_names.grouped().items()
        },
        "rows": _rows(request, data, texts, translations.get(language, {})),
    }


def _rows(request: HttpRequest, data: Data, texts: dict[str, str], phrases: Data) -> list[dict[str, str]]:
    """Each text with its translation. One whose original has gone comes last, so that it can be copied or cleared."""
    names = Names(drafts.nodes_in(data))
    stored = {text: names.readable(_in_a_box(each)) for text, each in phrases.items()}
    was, now = stored | _posted(request, "was"), stored | _posted(request, "now")
    return [
        {
            "heading": _heading(names, texts.get(text)),
            "text": text,
            "shown": names.readable(text),
            "was": was.get(text, ""),
            "now": now.get(text, ""),
        }
        for text in texts | stored
    ]


def _heading(names: Names, node: str | None) -> str:
    if node in names.numbers:
        return f"Question {names.numbers[node]}"
    return "No longer used" if node is None else "Note" if node else "The whole assessment"
