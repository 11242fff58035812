"""The alien's counter, and what each item does."""
