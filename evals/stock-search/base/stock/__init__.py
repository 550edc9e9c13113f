"""Stock levels for the workshop."""
