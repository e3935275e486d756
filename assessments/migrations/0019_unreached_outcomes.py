from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("plumbline_assessments", "0018_precedents")]

    operations = [
        # Attempts that ended early are tallied again, so that the questions they never reached get an outcome.
        migrations.RunSQL(
            """UPDATE plumbline_assessments_attempt AS attempt SET is_tallied = false
            WHERE purpose IN ('real', 'simulated') AND status NOT IN ('active', 'cancelled') AND EXISTS (
                SELECT FROM plumbline_assessments_event WHERE attempt_id = attempt.id
                AND (kind = 'expired' OR (kind = 'finished' AND data LIKE '%"is_cut_short":true%'))
            )""",
            migrations.RunSQL.noop,
        ),
        migrations.RunSQL("UPDATE plumbline_assessments_daysums SET cells = NULL", migrations.RunSQL.noop),
    ]
