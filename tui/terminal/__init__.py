"""Real terminals: what each can show, how its keys are read, and what is written to it."""
