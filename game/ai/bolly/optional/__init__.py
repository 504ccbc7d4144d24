"""What the computer players know about each optional rule."""
