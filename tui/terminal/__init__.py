"""Real terminals: what each can show, and all that they do to a program."""
