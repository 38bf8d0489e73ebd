"""The ways to play: which hands may win, what they are worth and who pays."""
