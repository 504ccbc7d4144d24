"""What a battle looks like and how it is run, for any rulebook."""
