"""The library's course in German and Arabic."""

from tests.course import BOOKS, FOOD, LOAN, WAIVER, strict

WHO = strict(
    "who",
    "Who takes the fines?",
    {"type": "choice", "options": ["any clerk", "the head librarian"], "expect": "the head librarian"},
)
NODES = [LOAN, WHO, WAIVER, FOOD]
GERMAN = {
    "Library": "Bibliothek",
    LOAN["ask"]: "Wie lange darf man ein Buch behalten?",
    BOOKS["ask"]: "Wie viele Bücher darf ein Mitglied haben?",
    WHO["ask"]: "Wer nimmt die Gebühren an?",
    "any clerk": "jede Aushilfe",
    "the head librarian": "die Bibliotheksleitung",
    WAIVER["ask"]: "Wer kann eine Gebühr erlassen?",
    "head librarian": ["Bibliotheksleitung", "Chefbibliothekar"],
    FOOD["ask"]: "Warum ist Essen nicht erlaubt?",
    "Crumbs attract insects": "Krümel locken Insekten an",
}
ARABIC = {
    "Library": "المكتبة",
    LOAN["ask"]: "ما مدة الاحتفاظ بالكتاب؟",
    WHO["ask"]: "من يستلم الغرامات؟",
    "any clerk": "أي موظف",
    "the head librarian": "مدير المكتبة",
    WAIVER["ask"]: "من يمكنه إلغاء الغرامة؟",
    "head librarian": "مدير المكتبة",
    FOOD["ask"]: "لماذا يمنع الطعام؟",
    "Crumbs attract insects": "الفتات يجذب الحشرات",
}
