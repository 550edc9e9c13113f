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
        active(id).post("top-up", cents);
    }

    public void transfer(String from, String to, long cents) {
        split(from, List.of(new Share(to, cents)));
    }

    /** Pays every share or none. The limit applies to their sum. */
    public synchronized void split(String from, List<Share> requested) {
        List<Share> shares = List.copyOf(requested);
        Wallet payer = active(from);
        long total = 0;
        for (Share share : shares) {
            if (active(share.payee()) == payer) throw new Refused("A wallet cannot pay itself");
            total += share.cents();
        }
        Limits.checkAmount(total);
        payer.requireFunds(total);
        for (Share share : shares) {
            payer.post(share.payee(), -share.cents());
            wallets.get(share.payee()).post(from, share.cents());
        }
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

    private Wallet active(String id) {
        Wallet wallet = find(id);
        wallet.requireActive();
        return wallet;
    }

    private Wallet find(String id) {
        Wallet wallet = wallets.get(id);
        if (wallet == null) throw new Refused("No wallet " + id);
        return wallet;
    }
}
