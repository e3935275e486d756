"""The parts of reading an OpenDocument text."""
