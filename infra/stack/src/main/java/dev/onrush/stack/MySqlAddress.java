package dev.onrush.stack;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** Where a MySQL server is, and how to log in to it. */
public record MySqlAddress(String host, int port, String user, String password) {
    public String url() {
        return "mysql://%s:%s@%s:%d".formatted(user, password, host, port);
    }

    public String jdbcUrl(String schema) {
        return "jdbc:mysql://%s:%d/%s?createDatabaseIfNotExist=true".formatted(host, port, schema);
    }

    public Connection connect(String schema) throws SQLException {
        return DriverManager.getConnection(jdbcUrl(schema), user, password);
    }
}
