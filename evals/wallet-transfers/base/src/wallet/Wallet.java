package wallet;

import java.util.ArrayList;
import java.util.List;

final class Wallet {
    private final List<Entry> entries = new ArrayList<>();
    private long balance;
    private boolean frozen;

    long balance() {
        return balance;
    }

    boolean frozen() {
        return frozen;
    }

    void setFrozen(boolean frozen) {
        this.frozen = frozen;
    }

    void post(String counterparty, long cents) {
        balance += cents;
        entries.add(new Entry(counterparty, cents));
    }

    List<Entry> statement() {
        return List.copyOf(entries);
    }
}
