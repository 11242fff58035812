"""Rush: its programme of waves, and the guns that keep its beat. No other game uses it."""
