"""Rates tutors against reference dialogues: word overlap, a judge model, and Meno's checks."""
