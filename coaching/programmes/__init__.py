"""Who must pass what by when, and the proof that they did."""
