"""SQLite files in the data folder, and the library of saved puzzles."""
