"""What an LLM may say for the coach, and the checks on it."""
