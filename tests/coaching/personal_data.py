"""Looking for what is left of someone."""

import re

from django.db import connection


def tables_holding(*words):
    pattern = "|".join(map(re.escape, words))
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        return {
            table
            for table in tables
            if cursor.execute(f"SELECT 1 FROM {table} t WHERE t::text ~* %s", [pattern]).fetchone()
        }
