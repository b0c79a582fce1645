"""Generators for the game's art, sound and documentation pictures."""
