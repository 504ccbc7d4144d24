"""How each kind of task is settled."""
