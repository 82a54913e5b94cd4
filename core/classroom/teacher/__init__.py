"""What a teacher may read and do, in their own classes only."""
