"""Problems, their lesson plans, and the files they come in."""
