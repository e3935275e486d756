"""The tabs of a published assessment that show how it behaves."""
