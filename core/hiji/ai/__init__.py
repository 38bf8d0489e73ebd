"""HIJI's bots and its coach."""
