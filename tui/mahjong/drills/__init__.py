"""The drills: one screen, and a class for each kind of question that it asks."""
