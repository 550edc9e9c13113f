package pay;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

public final class Payroll {
    private final Rates rates;

    public Payroll(Rates rates) {
        this.rates = rates;
    }

    /**
     * Gross pay for each employee who has a shift, in the order of their names.
     * Each amount is rounded once, to the cent.
     */
    public Map<String, BigDecimal> gross(List<Shift> shifts) {
        Map<String, BigDecimal> result = new TreeMap<>();
        shifts.stream()
                .collect(Collectors.groupingBy(Shift::employee))
                .forEach((employee, own) -> result.put(employee, pay(rates.of(employee), own)));
        return result;
    }

    private static BigDecimal pay(BigDecimal hourly, List<Shift> shifts) {
        BigDecimal minutes = BigDecimal.valueOf(shifts.stream().mapToLong(Shift::minutes).sum());
        return hourly.multiply(minutes).divide(BigDecimal.valueOf(60), 2, RoundingMode.HALF_UP);
    }
}
