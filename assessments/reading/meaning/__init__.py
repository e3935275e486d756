"""What a typed answer means, where the rules could not settle it."""
