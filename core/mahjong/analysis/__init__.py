"""How far a hand is from a win, and which tiles help."""
