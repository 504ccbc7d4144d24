"""The players of a wild match, who ask the rulebook what each plan would bring."""
