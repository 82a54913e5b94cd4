"""Marks a message against a key, in code."""
