"""What only Voyage has: the route, gadgets, guardians and the dash. Escape uses none of it."""
