"""Reads what a child writes, in English, Spanish and Chinese: words, numbers, options and code."""
