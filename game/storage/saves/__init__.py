"""Saved games. docs/reference/files.md describes the format."""
