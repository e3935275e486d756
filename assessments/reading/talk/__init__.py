"""Reading messages in role-play, guided conversations and intake."""
