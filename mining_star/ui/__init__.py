"""Text, panels, menus and the HUD."""
