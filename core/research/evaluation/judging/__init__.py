"""The judge model, what it is asked, and how far it can be trusted."""
