"""Files with clues and answers. Each reader makes a `Draft`, and `assembly` a puzzle of that."""
