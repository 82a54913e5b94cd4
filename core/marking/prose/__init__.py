"""Finds an answer in a child's own sentences, in English, Spanish and Chinese."""
