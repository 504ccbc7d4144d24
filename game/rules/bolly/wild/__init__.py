"""Wild Bolly: pushes, features of the ground, critters and parts. docs/wild.md has the rules."""
