"""Games as files of JSON Lines."""
