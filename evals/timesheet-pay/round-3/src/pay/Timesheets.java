package pay;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public final class Timesheets {
    public static List<Shift> readFolder(Path folder) throws IOException {
        List<Shift> shifts = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.csv")) {
            for (Path file : files) {
                shifts.addAll(read(file));
            }
        }
        return shifts;
    }

    private static List<Shift> read(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .map(Shift::parse)
                .toList();
    }
}
