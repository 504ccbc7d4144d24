"""Bolly on screen: its panels, its planners and its animations."""
