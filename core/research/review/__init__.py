"""Rounds in which people rate dialogues, and how well they agree."""
