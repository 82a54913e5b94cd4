"""What Meno remembers of each child's learning, and the pilots."""
