"""What the sections measure with: simulated people, a terminal, and the largest battles."""
