"""Parlour measured beside a bare Textual app, through a real pty."""
