"""A small course that most tests share."""

import lxml.html

POLICY = """\
# Library rules

## Loans

A book may be kept for 21 days. A member can hold at most 12 books at a time.

## Fines

A late book costs 40 cents a day. Only the head librarian can waive a fine.

## The reading room

Food is not allowed in the reading room, because crumbs attract insects that damage the books.
"""


def strict(id, ask, field, **keys):
    return {"id": id, "type": "strict", "ask": ask, "fields": {"value": field}, **keys}


LOAN = strict(
    "loan", "How long may a book be kept?", {"type": "number", "unit": "day", "expect": 21}, source="kept for 21 days"
)
BOOKS = strict("books", "How many books can a member hold?", {"type": "integer", "expect": 12})
WAIVER = strict("waiver", "Who can waive a fine?", {"type": "term", "expect": "head librarian"})
FOOD = strict("food", "Why is food not allowed?", {"type": "explanation", "expect": ["Crumbs attract insects"]})
QUESTIONS = [LOAN, BOOKS]
VAGUE = ["a good while", "quite long", "long enough"]


def assessment(nodes=QUESTIONS, **keys):
    return {
        "format": 1,
        "slug": "library",
        "title": "Library",
        "documents": ["policy"],
        "pass_mark": 0.5,
        "nodes": nodes,
        **keys,
    }


def sit(client, *texts, slug="library"):
    """Start or resume an attempt over the API and say these things. Returns the attempt."""
    attempt = client.post("/api/v1/attempts/", {"assessment": slug}).json()
    for text in texts:
        response = client.post(f"/api/v1/attempts/{attempt['id']}/turns/", {"turn": attempt["turn"], "text": text})
        assert response.status_code == 200, response.content
        attempt = response.json()
    return attempt


def result(client, attempt):
    return client.get(f"/api/v1/attempts/{attempt['id']}/result/").json()


def refusal(response):
    assert response["Content-Type"] == "application/problem+json"
    assert response.json()["detail"]
    return response.status_code, response.json()["code"]


def form_in(response):
    """What a browser would send for the page's last form, untouched."""
    sent = {}
    for name, value in lxml.html.fromstring(response.text).xpath("//main//form")[-1].form_values():
        sent.setdefault(name, []).append(value)
    return sent
