"""The guardians. ``fight`` is what they share, and each has a file for how its armour is broken."""
