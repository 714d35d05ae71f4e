"""Write a puzzle for other crossword programs."""
