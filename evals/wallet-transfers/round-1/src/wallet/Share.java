package wallet;

public record Share(String payee, long cents) {
    public Share {
        Limits.checkAmount(cents);
    }
}
