"""Readers of typed values. They run in microseconds and use no model."""
