"""Crosswords in the app."""
