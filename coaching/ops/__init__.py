"""Running the service: the local stack, backups, doctor, health, metrics and the demo."""
