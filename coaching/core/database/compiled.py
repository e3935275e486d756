"""Queries that every turn makes. Building their SQL costs more than running it, so it is built once."""

from collections.abc import Callable, Collection
from copy import copy
from datetime import UTC, datetime
from functools import cache, wraps
from typing import Any, TypeVar
from uuid import UUID

from django.db import connection
from django.db.models import QuerySet

Row = TypeVar("Row")
# By type, a value that no query has of its own, to find where the argument in this place goes.
STAND_INS: dict[type, Callable[[int], object]] = {
    int: lambda place: 2_147_480_000 + place,
    str: lambda place: f"stand-in {place}",
    UUID: lambda place: UUID(int=place + 1),
    datetime: lambda place: datetime(1234, 5, 6 + place, tzinfo=UTC),
}


def compiled(build: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """`build` must give the same query whatever its arguments are, and use them only as values in filters."""

    @cache
    def template(*types: type) -> tuple[Any, Any, str, list[tuple[int | None, object]]]:
        stand_ins = [STAND_INS[each](place) for place, each in enumerate(types)]
        rows = build(*stand_ins)
        compiler = rows.query.get_compiler(connection=connection)
        sql, parameters = compiler.as_sql()
        assert all(each in parameters for each in stand_ins)
        return (
            rows,
            compiler,
            sql,
            [(stand_ins.index(each) if each in stand_ins else None, each) for each in parameters],
        )

    @wraps(build)
    def run(*values: object) -> list[Row]:
        rows, compiler, sql, slots = template(*map(type, values))
        compiler, query = copy(compiler), copy(rows.query)
        compiler.as_sql = lambda: (sql, [fixed if place is None else values[place] for place, fixed in slots])
        query.get_compiler = lambda *args, **options: compiler
        fresh = type(rows)(rows.model, query)
        fresh._iterable_class, fresh._fields = rows._iterable_class, rows._fields
        return list(fresh)

    return run


def for_each(build: Callable[[int], QuerySet[Any, Any]], ids: Collection[int]) -> dict[int, list[Any]]:
    """For each of thousands of ids, the one column that `build` selects, in one query. `build` is as for `compiled`."""
    stand_in: Any = STAND_INS[int](0)
    sql, parameters = build(stand_in).query.sql_with_params()
    sql %= tuple("given.id" if each == stand_in else "%s" for each in parameters)
    with connection.cursor() as cursor:
        fixed = [each for each in parameters if each != stand_in]
        cursor.execute(f"SELECT given.id, ARRAY({sql}) FROM unnest(%s::bigint[]) AS given(id)", [*fixed, list(ids)])
        return dict(cursor.fetchall())
