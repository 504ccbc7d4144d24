"""Lessons, puzzles, tips and the rule book's pictures."""
