"""The editor, in which a grid is drawn, filled and given its clues."""

from app.puzzles.crossword.editor.draft import Draft

__all__ = ["Draft"]
