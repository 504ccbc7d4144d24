"""What every rulebook shares: questions and answers, dice, set-up and the match."""
