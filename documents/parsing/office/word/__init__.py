"""The parts of reading a Word file that mammoth leaves to us."""
