package pay;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

public final class Payroll {
    private static final long WEEK_MINUTES = 40 * 60;
    private static final BigDecimal OVERTIME = new BigDecimal("1.5");

    private final Rates rates;

    public Payroll(Rates rates) {
        this.rates = rates;
    }

    public Map<String, BigDecimal> gross(List<Shift> shifts) {
        Map<String, BigDecimal> result = new TreeMap<>();
        shifts.stream()
                .collect(Collectors.groupingBy(Shift::employee))
                .forEach((employee, own) -> result.put(employee, pay(rates.of(employee), own)));
        return result;
    }

    private static BigDecimal pay(BigDecimal hourly, List<Shift> shifts) {
        Map<Integer, Long> weeks = shifts.stream()
                .collect(Collectors.groupingBy(Payroll::week, Collectors.summingLong(Shift::minutes)));
        BigDecimal minutes = BigDecimal.ZERO;
        for (long worked : weeks.values()) {
            minutes = minutes.add(paidMinutes(worked));
        }
        return hourly.multiply(minutes).divide(BigDecimal.valueOf(60), 2, RoundingMode.HALF_UP);
    }

    private static BigDecimal paidMinutes(long worked) {
        long extra = Math.max(0, worked - WEEK_MINUTES);
        return BigDecimal.valueOf(worked - extra).add(OVERTIME.multiply(BigDecimal.valueOf(extra)));
    }

    private static int week(Shift shift) {
        LocalDate day = shift.start().toLocalDate();
        return day.getYear() * 100 + day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
    }
}
