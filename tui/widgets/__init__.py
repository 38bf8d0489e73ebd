"""The widgets that both games share."""
