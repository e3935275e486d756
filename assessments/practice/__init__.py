"""Practice off the record: a daily set on a spaced schedule, and asking the documents."""
