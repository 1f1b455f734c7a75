package dev.onrush.stack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A MariaDB or MySQL server, whichever is installed, that only the user {@code onrush} can log in to. */
public final class MySql extends Part {
    private static final String USER = "onrush";

    private final List<String> options;

    public MySql(Home home, String... options) {
        super(home, "mysql");
        this.options = List.of(options);
    }

    public MySqlAddress address() {
        return new MySqlAddress("127.0.0.1", port(), USER, home.secret("mysql"));
    }

    @Override
    protected List<String> prepare() {
        // One engine cannot open the other's files, so a home stays with its first.
        String engine = home.remembered(
                "mysql.engine", () -> Executables.find("mariadbd").isPresent() ? "mariadbd" : "mysqld");
        Path data = home.file("data/mysql");
        if (!Files.exists(data)) {
            initialise(engine, data);
        }
        Path accounts = home.write(
                "run/mysql-accounts.sql", """
                CREATE USER IF NOT EXISTS '%1$s'@'127.0.0.1' IDENTIFIED BY '%2$s';
                GRANT ALL ON *.* TO '%1$s'@'127.0.0.1';
                ALTER USER 'root'@'localhost' ACCOUNT LOCK;
                DROP USER IF EXISTS 'root'@'127.0.0.1', 'root'@'::1';
                """.formatted(USER, address().password()));
        List<String> command = command(
                engine,
                "--pid-file=" + marker() + ".pid",
                "--datadir=" + data,
                "--init-file=" + accounts,
                "--bind-address=127.0.0.1",
                "--port=" + port(),
                "--socket=",
                "--loose-mysqlx=OFF",
                "--skip-name-resolve",
                "--skip-log-bin",
                "--max-connections=500",
                "--innodb-buffer-pool-size=512M");
        command.addAll(options);
        return command;
    }

    /** Works in a folder of its own, so that an interrupted set-up is simply done again. */
    private void initialise(String engine, Path data) {
        Path draft = home.file("data/mysql.new");
        Home.deleteTree(draft);
        // MariaDB's installer is a shell script that splits a path at its spaces, so it gets a relative one.
        run(
                engine.equals("mariadbd")
                        ? List.of(
                                Executables.require("mariadb-install-db"),
                                "--no-defaults",
                                "--datadir=./data/mysql.new",
                                "--skip-test-db",
                                "--force")
                        : command(engine, "--initialize-insecure", "--datadir=" + draft));
        Unchecked.run(() -> Files.move(draft, data));
    }

    private static List<String> command(String engine, String... options) {
        List<String> command = new ArrayList<>(List.of(Executables.require(engine), "--no-defaults"));
        command.addAll(List.of(options));
        if ("root".equals(System.getProperty("user.name"))) {
            command.add("--user=root");
        }
        return command;
    }

    /** The server speaks first, and the fifth byte of its greeting is protocol version 10. */
    @Override
    public boolean isReady() {
        return Probe.ask(port(), "", 5).endsWith("\n");
    }
}
