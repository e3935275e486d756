"""Looking for what is left of someone."""

from django.db import connection


def tables_holding(*words):
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        return {
            table
            for table in tables
            if cursor.execute(f"SELECT 1 FROM {table} t WHERE t::text ~* %s", ["|".join(words)]).fetchone()
        }
