"""Peg solitaire in the app."""
