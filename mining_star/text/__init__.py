"""The catalogue of each language, and its font."""
