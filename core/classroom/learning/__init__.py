"""Checks, adaptive practice and pilots, as a student and a teacher meet them."""
