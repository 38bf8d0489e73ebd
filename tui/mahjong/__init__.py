"""The MahJong table: its view, controls and art. The drills use them too."""
