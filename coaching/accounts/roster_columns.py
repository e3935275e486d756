"""Guessing which columns of a list hold the learners' own addresses, names, groups, managers, statuses and so on."""

import re

from coaching.accounts.roster_leavers import holds_leavers
from coaching.core.files.columns import Table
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
}
SEVERAL = ("group", "status", "left")
ADDRESS = re.compile(r"[^\s<>:,;\"]+@[^\s<>,;\"]+")

LEARNER = r"(?:(?:employee|learner|student|trainee|participant|staff(?:member)?|colleague|member|person|attendee)s?)"
WORK = "employment|worker|work|position|job|assignment|hr|payroll|account|user"
# The better of two headings comes first. Only columns with the best heading of their kind are taken.
HEADINGS = {
    "first": [
        rf"{LEARNER}?(?:legal)?(?:first|given|fore|christian)(?:names?)?|fname|vorname|pr[eé]nom",
        "preferredname",
    ],
    "last": [rf"{LEARNER}?(?:legal)?(?:last|family|sur)(?:name)?|lname|(?:nach|familien)name|nomdefamille|apellidos?"],
    "name": [rf"{LEARNER}?(?:full|display|legal)?name(?:of{LEARNER})?|nom(?:complet)?|nombre(?:completo)?", LEARNER],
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
}
MANAGER = re.compile(
    r"(?:(?:line|direct|reporting)?(?:manager|mgr|supervisor)s?|reportsto|boss|vorgesetzter?|responsable|jefe)"
    r"(?:(?:work)?e?mail(?:add?ress)?|(?:full)?name)?"
)
EMAIL = re.compile(r"mail|courriel|correo")
OWN_EMAIL = re.compile(
    rf"{LEARNER}?(?:work|business|company|primary)?(?:adresse)?(?:e?mail|courriel|correo)(?:add?ress?e?)?"
)
SOMEONE_ELSES = re.compile(
    r"manager|mgr|supervis|lead|boss|report|approv|mentor|buddy|sponsor|coach|train(?:er|ing)|teacher|tutor|assessor|"
    r"instructor|reviewer|parent|guardian|emergency|kin$|^hr|^cc|(?:ed|ted)by|vorgesetzt|leiter|responsable|jefe"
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
    return guessed | ({max(own, key=fitness): "email"} if own else {})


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
