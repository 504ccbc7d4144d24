"""What `hard` searches with. It needs numpy, so it is loaded at the first decision.

It uses numpy only element by element: the last digit of its sums and matrix products depends on the machine.
Later rounds leave out terrain, the map's edge, charges and the pull of a cable.
"""
