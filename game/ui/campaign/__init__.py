"""The screens of a run, and its words."""
