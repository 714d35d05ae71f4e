from app.puzzles.protocol import Command, Flag

COMMAND = Command("sort numbers", "fast", (Flag("falling", "largest first", is_switch=True),))
