"""The screens around the game itself: the title, and all that opens from it."""
