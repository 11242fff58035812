"""Making a trial. ``editor.py`` is the screen, and ``hand.py`` what can be done in it."""
