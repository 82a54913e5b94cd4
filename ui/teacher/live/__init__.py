"""The live class, and each student's lesson in it."""
