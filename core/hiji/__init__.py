"""HIJI: Uno with throws of identical cards, and a last card called against the clock."""
