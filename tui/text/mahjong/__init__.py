"""MahJong in words."""
