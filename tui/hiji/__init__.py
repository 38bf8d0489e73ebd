"""The HIJI table: its view, controls and art."""
