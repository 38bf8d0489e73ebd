"""What a game must offer, and what all games share."""
