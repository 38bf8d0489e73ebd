"""The MahJong table: its screen, widgets and wording."""
