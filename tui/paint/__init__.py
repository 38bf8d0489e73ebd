"""Painting cells, with no knowledge of any game."""
