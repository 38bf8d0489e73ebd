"""What a winning hand is worth, by the fan of the Mahjong Competition Rules."""
