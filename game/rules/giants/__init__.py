"""Giants: dice pools, sizes and robots that combine."""
