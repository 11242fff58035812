"""Files: the assets that come with the game, and all that it keeps for the player."""
