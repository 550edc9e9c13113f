package wallet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

public final class Bank {
    private final Map<String, Wallet> wallets = new HashMap<>();

    public synchronized void open(String id) {
        if (id == null || id.isBlank()) throw new Refused("A wallet needs an id");
        if (wallets.putIfAbsent(id, new Wallet()) != null) throw new Refused("This wallet exists");
    }

    public synchronized void topUp(String id, long cents) {
        Limits.checkAmount(cents);
        Wallet wallet = find(id);
        if (wallet.frozen()) throw new Refused("The wallet is frozen");
        wallet.post("top-up", cents);
    }

    public synchronized void transfer(String from, String to, long cents) {
        Limits.checkAmount(cents);
        Wallet payer = find(from);
        Wallet payee = find(to);
        if (payer == payee) throw new Refused("A wallet cannot pay itself");
        if (payer.frozen() || payee.frozen()) throw new Refused("The wallet is frozen");
        if (payer.balance() < cents) throw new Refused("Not enough money");
        payer.post(to, -cents);
        payee.post(from, cents);
    }

    public synchronized void setFrozen(String id, boolean frozen) {
        find(id).setFrozen(frozen);
    }

    public synchronized long balance(String id) {
        return find(id).balance();
    }

    public synchronized List<Entry> statement(String id) {
        return find(id).statement();
    }

    private Wallet find(String id) {
        Wallet wallet = wallets.get(id);
        if (wallet == null) throw new Refused("No wallet " + id);
        return wallet;
    }
}
