"""Colours and stylesheets."""

from pathlib import Path


def stylesheet(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.tcss")
