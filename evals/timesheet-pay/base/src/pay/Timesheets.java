package pay;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public final class Timesheets {
    public static List<Shift> read(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        List<Shift> shifts = new ArrayList<>();
        for (int i = 1; i < lines.size(); i++) {
            if (!lines.get(i).isBlank()) shifts.add(Shift.parse(lines.get(i)));
        }
        return shifts;
    }
}
