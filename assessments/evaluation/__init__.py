"""Measuring the grader on answers that people have marked. It needs no database."""
