"""Thrash on screen."""
