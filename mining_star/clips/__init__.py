"""Ten seconds of a replay as a GIF, made a small step at a time."""
