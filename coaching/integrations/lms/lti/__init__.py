"""LTI 1.3 Advantage, as a tool."""
