"""The lessons that follow the first hand of MahJong, a page for each course."""
