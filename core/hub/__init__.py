"""Shared tables and their guests. It knows neither SSH nor Textual."""
