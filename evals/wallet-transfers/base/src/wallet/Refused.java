package wallet;

public final class Refused extends RuntimeException {
    public Refused(String reason) {
        super(reason);
    }
}
