"""What the app is given at a person's own machine: saved games, kept settings and practice."""
