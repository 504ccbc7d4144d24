"""The map editor. `changes`, `easel` and `document` know nothing of the screen."""
