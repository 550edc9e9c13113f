package pay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

public final class Main {
    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println("Usage: pay.Main RATES FOLDER");
            System.exit(2);
        }
        Payroll payroll = new Payroll(Rates.read(Path.of(args[0])));
        List<Shift> shifts = Timesheets.readFolder(Path.of(args[1]));
        payroll.gross(shifts).forEach((employee, amount) -> System.out.println(employee + "," + amount));
    }
}
