"""What the trainer's pages for documents are made of. `documents/admin.py` serves them."""
