"""The MahJong table: its view, controls and art, and the drills that use them too."""
