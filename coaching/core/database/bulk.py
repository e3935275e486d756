"""Reading and writing thousands of rows, where Django's handling of each value would take most of the time."""

from collections.abc import Iterable, Sequence

from django.db import connection
from django.db.models import Model
from django.db.models.expressions import RawSQL


def among(ids: Iterable[int]) -> RawSQL:
    """The right side of an `__in` lookup, as a single parameter."""
    return RawSQL("SELECT unnest(%s::bigint[])", ["{" + ",".join(map(str, ids)) + "}"])


def copy_in(rows: Sequence[Model]) -> None:
    """Inserts rows of one model whose columns are all plain values. It does not set their ids."""
    if rows:
        fields = [each for each in rows[0]._meta.concrete_fields if not each.primary_key]
        columns = ", ".join(f'"{each.column}"' for each in fields)
        with (
            connection.cursor() as cursor,
            cursor.copy(f"COPY {rows[0]._meta.db_table} ({columns}) FROM STDIN") as copy,
        ):
            for row in rows:
                copy.write_row([getattr(row, each.attname) for each in fields])
