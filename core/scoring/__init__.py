"""How much a tutor's reply gives away."""
