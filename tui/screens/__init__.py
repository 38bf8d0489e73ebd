"""The screens away from a table, and the replay."""
