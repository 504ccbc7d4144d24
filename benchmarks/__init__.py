"""The measurements behind `make bench`. Each section is a module with a `measure` function."""
