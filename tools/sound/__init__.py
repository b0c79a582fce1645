"""Synthesises the game's sound. Run `python3 -m tools.sound` from the repository's root."""
