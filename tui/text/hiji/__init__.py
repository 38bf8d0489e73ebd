"""HIJI in words."""
