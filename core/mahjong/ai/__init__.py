"""MahJong's bots and its coach."""
