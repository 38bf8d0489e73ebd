"""A game in play: its table, its players and the people who look on."""
