"""From what the models make of a text to a probability: fitted heads, and learning from examples."""
