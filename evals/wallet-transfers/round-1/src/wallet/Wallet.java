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

    void requireActive() {
        if (frozen) throw new Refused("The wallet is frozen");
    }

    void requireFunds(long cents) {
        if (balance < cents) throw new Refused("Not enough money");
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
