"""One screen of space: its stars, asteroids, turrets and bullets, and what a twist adds."""
