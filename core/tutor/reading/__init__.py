"""The consultant's reading of a message, for whatever marking leaves open."""
