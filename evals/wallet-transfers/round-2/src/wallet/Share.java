package wallet;

import java.util.ArrayList;
import java.util.List;

public record Share(String payee, long cents) {
    public Share {
        Limits.checkAmount(cents);
    }

    /** Divides an amount as evenly as cents allow, in favour of the first payees. */
    public static List<Share> evenly(List<String> payees, long cents) {
        if (payees.isEmpty() || cents < payees.size()) throw new Refused("Each payee needs at least a cent");
        long each = cents / payees.size();
        long left = cents % payees.size();
        List<Share> shares = new ArrayList<>();
        for (String payee : payees) {
            shares.add(new Share(payee, shares.size() < left ? each + 1 : each));
        }
        return shares;
    }
}
