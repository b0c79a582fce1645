"""Lays out the shipped maps. They are then ordinary Tiled files, for people to edit."""
