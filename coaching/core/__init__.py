"""What every app builds on. It imports none of them."""
