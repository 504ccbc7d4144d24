"""A run of battles. Each rulebook supplies its foes and what happens between them."""
