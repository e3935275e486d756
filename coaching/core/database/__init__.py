"""What the ORM lacks: bulk reads and writes, named locks and encrypted columns."""
