"""Narrow jobs for any OpenAI-compatible server. A new job is a module with a `Job` and a function that runs it."""
