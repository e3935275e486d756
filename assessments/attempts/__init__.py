"""An attempt from its start to its result: turns, the event log, cases and rulings."""
