"""Risus on screen."""
