"""95% confidence intervals."""

from math import sqrt

Z = 1.959964


def wilson(hits: int, total: int) -> tuple[float, float]:
    """For a share. With nothing counted it could be anything."""
    centre, spread = hits + Z**2 / 2, Z * sqrt(hits * (total - hits) / max(1, total) + Z**2 / 4)
    return max(0.0, (centre - spread) / (total + Z**2)), min(1.0, (centre + spread) / (total + Z**2))
