"""What each child knows, what they should do next, and whether a pilot made a difference."""
