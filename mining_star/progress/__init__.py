"""What only judges a run: achievements, feats, the logbook, advice and the ghost."""
