"""Benchmarks of what a school runs around the lessons."""
