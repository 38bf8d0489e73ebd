"""MahJong's lessons: the first hand, and then a file for each course."""
