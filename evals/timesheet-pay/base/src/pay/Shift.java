package pay;

import java.time.Duration;
import java.time.OffsetDateTime;

public record Shift(String employee, OffsetDateTime start, OffsetDateTime end) {
    public Shift {
        if (!end.isAfter(start)) {
            throw new IllegalArgumentException("A shift of " + employee + " ends before it starts");
        }
    }

    public static Shift parse(String line) {
        String[] cells = line.split(",");
        if (cells.length != 3) {
            throw new IllegalArgumentException("Not a shift: " + line);
        }
        return new Shift(cells[0], OffsetDateTime.parse(cells[1]), OffsetDateTime.parse(cells[2]));
    }

    public long minutes() {
        return Duration.between(start, end).toMinutes();
    }
}
