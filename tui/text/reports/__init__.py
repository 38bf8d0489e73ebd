"""What the commands print without `--json`. Most of it is made from what they print with it."""
