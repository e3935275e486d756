"""The rules of conversation and marking. Pure: the same log always gives the same decisions."""
