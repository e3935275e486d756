from django.db import connection


def lock_by_name(name: str) -> None:
    """Takes a lock until the transaction ends, for a rule that spans rows and so has no one row to lock."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [f"plumbline:{name}"])


def try_lock_by_name(name: str) -> bool:
    """As `lock_by_name`, but returns False at once if another has the lock."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_xact_lock(hashtext(%s))", [f"plumbline:{name}"])
        return bool(cursor.fetchone()[0])
