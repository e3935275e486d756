"""From a message to observations. Readers report what was said, with quotes, and never give a mark."""
