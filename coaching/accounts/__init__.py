"""Who may sign in and what they may do: roles, tokens, invitations, rosters and privacy."""
