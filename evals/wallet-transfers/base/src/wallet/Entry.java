package wallet;

/** A line of a statement. Money that leaves is negative. */
public record Entry(String counterparty, long cents) {}
