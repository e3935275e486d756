"""Guessing which columns of a list hold the learners' own addresses, names, groups, managers, statuses and so on."""

import re
from collections.abc import Sequence
from itertools import islice

from django.utils.text import slugify

from coaching.accounts.roster_entries import name_key
from coaching.accounts.roster_leavers import holds_leavers
from coaching.core.files.columns import LEFT_OUT, Chosen, Table
from coaching.core.files.tables import column_name

KINDS = {
    "email": "E-mail address",
    "name": "Whole name",
    "first": "First name",
    "last": "Last name",
    "group": "Group",
    "manager": "Manager",
    "zone": "Time zone",
    "language": "Language",
    "status": "Status, or whether they are active",
    "left": "Leaving date, or whether they have left",
    "started": "Hire date, or when the row took effect",
}
SEVERAL = ("group", "status", "left", "started")
ROWS_TO_JUDGE = 200
ADDRESS = re.compile(r"[^\s<>:,;\"]+@[^\s<>,;\"]+")

LEARNER = r"(?:(?:employee|learner|student|trainee|participant|staff(?:member)?|colleague|member|person|attendee)s?)"
WORK = "employment|worker|work|position|job|assignment|hr|payroll|account|user"
FIRST = r"(?:first|given|fore|christian)(?:names?)?|fname|vorname|pr[eé]nom"
LAST = r"(?:last|family|sur)(?:name)?|lname|(?:nach|familien)name|nomdefamille|apellidos?"
WHOLE = rf"{LEARNER}?(?:full|display|legal)?name(?:of{LEARNER})?|nom(?:complet)?|nombre(?:completo)?"
AND = "(?:and|und|et|y)?"
# One heading for both halves, as in "Surname, Forename" and "Name (first and last)".
LAST_NAME_FIRST = re.compile(
    rf"(?:{WHOLE}|{LEARNER})?(?:(?:{LAST}){AND}(?:{FIRST}|nombre)|name{AND}vorname|nom{AND}pr[eé]nom)(?:mi|middle\w*)?"
)
FIRST_NAME_FIRST = rf"(?:{WHOLE}|{LEARNER})?(?:{FIRST}|nombre){AND}(?:{LAST}|nom)"
# The better of two headings comes first. Only columns with the best heading of their kind are taken.
HEADINGS = {
    "first": [rf"{LEARNER}?(?:legal)?(?:{FIRST})", "preferredname"],
    "last": [rf"{LEARNER}?(?:legal)?(?:{LAST})"],
    "name": [WHOLE, FIRST_NAME_FIRST, LAST_NAME_FIRST.pattern, LEARNER],
    "group": [
        r"(?:training|learning|learner|student|course)?(?:groups?|cohorts?|gruppen?|groupes?|grupos?)(?:name|\d)?",
        r"(?:teams?|class|klasse|classe|[eé]quipe|equipo)(?:name|\d)?",
        r"(?:department|dept|abteilung|d[eé]partement|departamento)(?:name)?",
    ],
    "zone": ["(?:user|preferred)?(?:timezone|tz)|zeitzone|fuseauhoraire|zonahoraria|fusohor.rio|strefaczasowa"],
    "language": ["(?:preferred)?language|locale|sprache|langue|idioma"],
    "status": [
        rf"(?:{LEARNER}|{WORK})?(?:status|(?:is)?(?:active|enabled|employed))(?:code|flag|yn)?|"
        r"(?:mitarbeiter|besch.ftigungs|konto)status|aktiv|statut|actif|estado|activo|situa..o|ativo|aktywny|الحالة"
    ],
    "left": [
        rf"(?:{LEARNER}|{WORK}|contract)?(?:term(?:ination)?|leav(?:e|ing|er)|exit|separation|end)date(?:time)?|"
        r"dateof(?:termination|leaving|exit|separation)|dateleft|"
        r"last(?:working)?day(?:worked|ofwork|ofemployment)?|"
        rf"(?:{WORK})?(?:is)?(?:terminated|left|leaver|inactive|disabled|deactivated|suspended|archived|deleted|blocked)"
        r"(?:on|at|date(?:time)?|flag|yn)?|block(?:credential|signin)|signinblocked|"
        r"austritt(?:sdatum)?|gesperrt|datede(?:sortie|d.part)|fechade(?:baja|cese)|"
        r"datade(?:sa.da|desligamento|demiss.o)|datazwolnienia|تاريخانتهاءالخدمة"
    ],
    "started": [
        rf"(?:{LEARNER}|{WORK}|contract|original|last|latest|(?:most)?recent)?"
        r"(?:(?:re)?(?:hired?|start(?:ed)?|join(?:ed|ing)?)|effective)(?:date(?:time)?|on|from)|"
        r"date(?:of)?(?:re)?(?:hired?|started|join(?:ed|ing))|(?:re)?hired|(?:wieder)?eintritt(?:sdatum)?|"
        r"dated(?:embauche|entr.e)|fechade(?:alta|ingreso)|datadeadmiss.o|datazatrudnienia|تاريخالتعيين"
    ],
}
MANAGER = re.compile(
    r"(?:(?:line|direct|immediate|reporting)?(?:manager|mgr|supervisor)s?|report(?:s|ing)?to|(?:manag|supervis)edby|"
    r"boss|vorgesetzter?|responsable|jefe)"
    r"(?:(?:work)?e?mail(?:add?ress)?|(?:full|display|legal)?name)?"
)
EMAIL = re.compile(r"mail|courriel|correo")
OWN_EMAIL = re.compile(
    rf"{LEARNER}?(?:work|business|company|primary)?(?:adresse)?(?:e?mail|courriel|correo)(?:add?ress?e?)?"
)
NO_MANAGER = re.compile(
    r"approv|mentor|buddy|sponsor|coach|train(?:er|ing)|teacher|tutor|assessor|instructor|reviewer|parent|guardian|"
    r"emergency|kin$|^hr|^cc|edby"
)
SOMEONE_ELSES = re.compile(
    rf"manager|mgr|supervis|lead|boss|report|vorgesetzt|leiter|responsable|jefe|{NO_MANAGER.pattern}"
)
SECOND_BEST = re.compile(r"personal|private?|home|alt|second|other|old|backup|recovery")


def count_headings(cells: list[str]) -> int:
    names = [column_name(cell) for cell in cells if "@" not in cell and len(cell) < 40]
    patterns = [pattern for ranked in HEADINGS.values() for pattern in ranked]
    return sum(bool(EMAIL.search(name)) or any(re.fullmatch(each, name) for each in patterns) for name in names)


def by_headings(table: Table) -> dict[int, str]:
    names = [
        column_name(re.sub(r"\((?:required|optional|s|y(?:es)?/no?)\)|\[.*\]|^your ", "", name, flags=re.I))
        for name in table.names
    ]
    # A hidden column keeps its role, so that no other is taken in its place.
    present = [place for place in range(len(names)) if table.column(place) or place in table.hidden]
    filled = [place for place in present if not _holds_addresses(table, place)]
    guessed: dict[int, str] = {}
    for kind, ranked in HEADINGS.items():
        usable = [place for place in filled if kind in SEVERAL or not _holds_numbers(table, place)]
        matches = ([place for place in usable if re.fullmatch(pattern, names[place])] for pattern in ranked)
        guessed |= dict.fromkeys(next(filter(None, matches), [])[: None if kind in SEVERAL else 1], kind)
    theirs = [place for place in present if not SOMEONE_ELSES.search(names[place])]
    guessed = {place: "status" for place in theirs if holds_leavers(table.column(place))} | guessed
    own = [
        place
        for place in theirs
        if _holds_addresses(table, place) or (place in table.hidden and OWN_EMAIL.fullmatch(names[place]))
    ]

    def fitness(place: int) -> tuple[bool, bool, int]:
        # A manager's address, under a heading that doesn't say so, is repeated for their team.
        name = names[place]
        return not SECOND_BEST.search(name), bool(OWN_EMAIL.fullmatch(name)), len(set(table.column(place)))

    managers = [place for place, name in enumerate(names) if MANAGER.fullmatch(name) and table.column(place)]
    # An address is surer than a name.
    guessed |= {max(managers, key=lambda place: _holds_addresses(table, place)): "manager"} if managers else {}
    if not own:
        return guessed
    guessed[address := max(own, key=fitness)] = "email"
    if {"name", "first", "last"}.isdisjoint(guessed.values()):
        named = (place for place in theirs if place not in guessed and _spells_addresses(table, place, address))
        guessed |= dict.fromkeys(islice(named, 1), "name")
    return guessed


def about_managers(table: Table, chosen: Chosen, people: Sequence[tuple[str, str]]) -> list[str]:
    """Warns of a column that may hold managers under a heading not known here. `people` are addresses and names."""
    if "manager" in table.kinds:
        return []
    known, settled = {name_key(each) for person in people for each in person if each}, set(map(str.casefold, chosen))

    def names_others(place: int) -> bool:
        rows = [cells for _, cells in table.rows[:ROWS_TO_JUDGE] if "".join(cells[place : place + 1])]
        return 2 * sum(name_key(cells[place]) in known and not _is_own(table, cells, place) for cells in rows) > len(
            rows
        )

    return [
        f"“{name}” names other people in the list, and is left out. If they are the managers, take it as manager."
        for place, (name, kind) in enumerate(table.named())
        if kind == LEFT_OUT
        and name.casefold() not in settled
        and not NO_MANAGER.search(column_name(name))
        and names_others(place)
    ]


def _is_own(table: Table, cells: list[str], place: int) -> bool:
    own = " ".join(table.cell_of(cells, kind) for kind in ("email", "name", "first", "last"))
    return set(name_key(cells[place])) <= set(name_key(own))


def _spells_addresses(table: Table, place: int, address: int) -> bool:
    """Whether a column holds whole names, whatever its heading: most have a word that is in the row's address."""

    def fits(name: str, email: str) -> bool:
        words = [word for word in slugify(name).split("-") if len(word) > 2]
        is_a_name = " " in name and not re.search(r"[\d@]", name)
        return is_a_name and any(word in email.partition("@")[0].lower() for word in words)

    rows = [cells for _, cells in table.rows[:ROWS_TO_JUDGE] if len(cells) > max(place, address)]
    return 2 * sum(fits(cells[place], cells[address]) for cells in rows) > len(rows)


def by_contents(table: Table) -> dict[int, str]:
    """For a list without headings: the first addresses, and the first words as the name."""
    places = [place for place in range(len(table.names)) if table.column(place)]
    addresses = [place for place in places if _holds_addresses(table, place)]
    statuses = [place for place in places if holds_leavers(table.column(place))]
    others = [place for place in places if place not in (*addresses, *statuses)]
    words = [place for place in others if not re.search(r"\d", table.column(place)[0])]
    is_split = words[1:2] == [words[0] + 1] and _holds_single_words(table, words[0]) if words else False
    named = dict(zip(words, ["first", "last"] if is_split else ["name"], strict=False))
    return dict.fromkeys(addresses[:1], "email") | dict.fromkeys(statuses, "status") | named


def _holds_numbers(table: Table, place: int) -> bool:
    return place not in table.hidden and all(map(str.isdigit, table.column(place)))


def _holds_addresses(table: Table, place: int) -> bool:
    cells = table.column(place)
    return 3 * sum("@" in cell for cell in cells) > len(cells)


def _holds_single_words(table: Table, place: int) -> bool:
    cells = table.column(place)
    return 2 * sum(" " not in cell for cell in cells) > len(cells)
