"""Each `measure` yields rows of figures, and its docstring is its method on the page."""
