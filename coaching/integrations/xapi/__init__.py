"""xAPI statements, sent to the operator's record stores."""
