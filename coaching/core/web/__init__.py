"""What the pages and routes of every app share."""
