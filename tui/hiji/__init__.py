"""The HIJI table: its screen, widgets and wording."""
