"""Reads OATutor's open library, in which each problem is a folder of JSON files."""
