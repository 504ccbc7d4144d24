"""Reading and checking map files."""
