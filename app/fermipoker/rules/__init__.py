"""The game at one table: numbers, guesses, betting, pots and the showdown. Pure."""
