"""Two screens: the lobbies, and a battle with people who are somewhere else."""
