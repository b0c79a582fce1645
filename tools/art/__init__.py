"""Draws the game's pixel art. Run `python3 -m tools.art` from the repository's root."""
