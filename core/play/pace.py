"""How long a bot takes over an ordinary turn, in seconds."""

PACES = {"instant": 0.0, "fast": 0.45, "normal": 1.0, "slow": 1.8}
