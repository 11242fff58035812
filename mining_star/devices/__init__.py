"""The window, keyboard, mouse, pads, clock and sound card."""
