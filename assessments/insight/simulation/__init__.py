"""Seeded learners, played through the real pipeline and measured from their transcripts."""
