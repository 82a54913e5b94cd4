"""The teaching. Imports no UI library and no torch."""
