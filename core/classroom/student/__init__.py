"""What a student may see and do."""
