"""The problem bank: its list, its editor and its import."""
