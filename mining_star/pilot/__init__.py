"""An autopilot that plays through the same commands as a person, from what the screen shows."""
