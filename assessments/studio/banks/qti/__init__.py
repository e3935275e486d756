"""QTI 1.2, 2 and 3. A file states a key as a small program, so the key is found by running that on trial answers."""
