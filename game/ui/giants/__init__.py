"""Giants on screen."""
