package pay;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

public final class Rates {
    private final Map<String, BigDecimal> hourly = new HashMap<>();

    public static Rates read(Path file) throws IOException {
        Rates rates = new Rates();
        for (String line : Files.readAllLines(file)) {
            if (line.isBlank()) continue;
            String[] cells = line.split(",");
            rates.hourly.put(cells[0], new BigDecimal(cells[1]));
        }
        return rates;
    }

    public BigDecimal of(String employee) {
        BigDecimal rate = hourly.get(employee);
        if (rate == null) throw new IllegalArgumentException("No rate for " + employee);
        return rate;
    }
}
