"""The map editor. `changes`, `editor` and `document` know nothing of the screen."""
