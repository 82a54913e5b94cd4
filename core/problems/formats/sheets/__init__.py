"""Banks with a question to a row."""
