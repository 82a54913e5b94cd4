"""Benchmarks of the tutor's reading, its replies and its safety reader."""
