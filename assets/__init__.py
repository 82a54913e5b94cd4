"""Data that a teacher can read: the SocRule table, prompts, word lists, problems, styles."""
