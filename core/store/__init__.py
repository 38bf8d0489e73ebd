"""All that Parlour keeps on disk: saved games, statistics and settings."""
