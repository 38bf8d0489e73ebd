"""The games and the table that they are played at. Nothing here knows of a screen."""
