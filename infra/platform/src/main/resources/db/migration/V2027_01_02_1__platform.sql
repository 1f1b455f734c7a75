-- Every service has these tables in its own schema. Versions are dates, so that the platform's migrations and a
-- service's share one history.

CREATE TABLE outbox (
    id          BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    topic       VARCHAR(249)   NOT NULL,
    event_id    CHAR(36)       NOT NULL,
    type        VARCHAR(64)    NOT NULL,
    subject     VARBINARY(255) NOT NULL,
    happened_at DATETIME(3)    NOT NULL,
    data        MEDIUMTEXT     NOT NULL
) CHARACTER SET utf8mb4;

-- One row, which the replica that is relaying keeps locked.
CREATE TABLE outbox_relay (
    id INT NOT NULL PRIMARY KEY
);
INSERT INTO outbox_relay VALUES (1);

CREATE TABLE dead_letter (
    id               BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    consumer         VARBINARY(100) NOT NULL,
    topic            VARCHAR(249)   NOT NULL,
    partition_number INT            NOT NULL,
    record_offset    BIGINT         NOT NULL,
    reason           VARCHAR(500)   NOT NULL,
    failed_at        DATETIME(3)    NOT NULL,
    record_key       MEDIUMBLOB,
    record_millis    BIGINT         NOT NULL,
    headers          MEDIUMBLOB     NOT NULL,
    content          MEDIUMBLOB     NOT NULL,
    UNIQUE KEY dead_letter_place (consumer, partition_number, record_offset),
    KEY dead_letter_age (failed_at)
) CHARACTER SET utf8mb4;
