"""Accounts and sessions. One thread serves all requests."""
