package wallet;

final class Limits {
    static final long MAX_CENTS = 50_000;

    private Limits() {}

    static void checkAmount(long cents) {
        if (cents <= 0) throw new Refused("The amount must be positive");
        if (cents > MAX_CENTS) throw new Refused("The amount is over the limit");
    }
}
