"""Playing matches and runs, with no screen: the loop, its seats, and what every front end does round them."""
