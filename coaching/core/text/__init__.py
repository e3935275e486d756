"""Plain text, and the languages that learners are spoken to in."""
