"""The pages of a simulated class discussion."""
