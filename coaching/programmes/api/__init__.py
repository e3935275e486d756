"""Routes for programmes."""
