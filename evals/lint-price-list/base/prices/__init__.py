"""The shop's price list."""
