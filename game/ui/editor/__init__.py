"""The map editor. `changes`, `state` and `document` know nothing of the screen."""
