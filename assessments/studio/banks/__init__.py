"""Reading question banks. Each question becomes one node, or is named as skipped with the reason."""
