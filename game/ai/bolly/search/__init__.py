"""What `hard` searches with. It needs numpy, so it is loaded at the first decision."""
