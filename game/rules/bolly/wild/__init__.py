"""Wild Bolly: pushes, features of the ground, critters and parts. docs/rules/wild.md has the rules."""
