"""Parses files into blocks of text. Nothing here knows Django, so that it can run in a small, capped child process."""
