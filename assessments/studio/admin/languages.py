"""A draft's Languages tab: each text beside its translation."""

from copy import deepcopy
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from assessments import authoring
from assessments.engine.base import as_list
from assessments.reading.lexicon import locale_of
from assessments.studio import drafts
from assessments.studio.models import Draft
from coaching.core.errors import Invalid, Problem
from coaching.core.text import lines
from coaching.core.text.plain import storable
from coaching.core.web.pages import user_of

Data = dict[str, Any]
BETWEEN_WORDINGS = " | "


def _in_a_box(wordings: Any) -> str:
    return BETWEEN_WORDINGS.join(map(str, as_list(wordings or [])))  # type: ignore[call-overload]


def _with(data: Data, language: str, boxes: dict[str, str]) -> Data:
    changed, translations = deepcopy(data), deepcopy(drafts.translations_in(data))
    phrases = translations.setdefault(language, {})
    for text, box in boxes.items():
        wordings = [each.strip() for each in box.split(BETWEEN_WORDINGS) if each.strip()]
        phrases.pop(text, None)
        phrases |= {text: wordings if wordings[1:] else wordings[0]} if wordings else {}
    return changed | {"translations": translations}


def _posted(request: HttpRequest, name: str) -> dict[str, str]:
    texts, boxes = (
        [storable(each).replace("\r\n", "\n") for each in request.POST.getlist(key)] for key in ("text", name)
    )
    return dict(zip(texts, boxes, strict=False))


def _save(request: HttpRequest, draft: Draft, data: Data, language: str) -> None:
    if locale_of(language) is None or language == data.get("language", "en"):
        raise Invalid("unknown_language", f"“{language}” is not another language's code, such as de or pt-BR.")
    if "remove" in request.POST:
        kept = {code: each for code, each in drafts.translations_in(data).items() if code != language}
        drafts.save(draft, user_of(request), data, data | {"translations": kept})
        return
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
    try:
        texts = authoring.parse({key: each for key, each in data.items() if key != "translations"}).texts
    except Problem as problem:
        return {"fault": problem.detail}
    stored = {text: _in_a_box(each) for text, each in translations.get(language, {}).items()}
    was, now = stored | _posted(request, "was"), stored | _posted(request, "now")
    return {
        "refusal": refusal,
        "language": language,
        "languages": [
            (code, lines.name_of(code) if locale_of(code) else code, sum(text not in each for text in texts))
            for code, each in translations.items()
        ],
        "rows": [(text, texts.get(text), was.get(text, ""), now.get(text, "")) for text in texts | stored],
    }
