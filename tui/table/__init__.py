"""The table screen, its messages, and the widgets that both games share."""
