"""The help desk. Agents see every ticket, and customers only their own."""
