"""Judging whether an answer in the learner's own words makes each key point."""
