"""What is not a screen: the shared context, the player's run, a world on show, the lessons."""
