-- Ids and seat names are VARBINARY because every text collation treats some different ones as equal.

CREATE TABLE room (
    number     BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    id         VARBINARY(64) NOT NULL,
    rules      TEXT          NOT NULL,
    version    BIGINT        NOT NULL,
    changed_at DATETIME(3)   NOT NULL,
    UNIQUE KEY room_id (id),
    KEY room_change (changed_at)
) CHARACTER SET utf8mb4;

-- SHOW is a reserved word. A free seat has no row anywhere, so a show of any size is one insert.
CREATE TABLE seated_show (
    number  BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    id      VARBINARY(64) NOT NULL,
    plan    MEDIUMTEXT    NOT NULL,
    version BIGINT        NOT NULL,
    UNIQUE KEY show_id (id)
) CHARACTER SET utf8mb4;

-- The row whose lock puts one user's holds for one show in order.
CREATE TABLE buyer (
    show_id VARBINARY(64)  NOT NULL,
    user_id VARBINARY(128) NOT NULL,
    PRIMARY KEY (show_id, user_id)
);

CREATE TABLE booking (
    number          BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    id              VARBINARY(36)  NOT NULL,
    show_id         VARBINARY(64)  NOT NULL,
    user_id         VARBINARY(128) NOT NULL,
    state           VARCHAR(9)     NOT NULL,
    seats           MEDIUMTEXT     NOT NULL,
    created_at      DATETIME(3)    NOT NULL,
    expires_at      DATETIME(3),
    checked_out_at  DATETIME(3),
    reference       VARCHAR(200),
    idempotency_key VARBINARY(255) NOT NULL,
    fingerprint     VARBINARY(64)  NOT NULL,
    room_id         VARBINARY(64),
    pass            VARBINARY(36),
    pass_use        INT,
    UNIQUE KEY booking_id (id),
    UNIQUE KEY booking_request (show_id, user_id, idempotency_key),
    -- A room can stand before several shows, whose holds share no lock.
    UNIQUE KEY booking_pass (pass, pass_use),
    KEY booking_of_user (user_id, number),
    KEY booking_of_show (show_id, number),
    KEY booking_live (show_id, state),
    KEY booking_due (state, expires_at)
) CHARACTER SET utf8mb4;

-- The primary key is what gives a seat one owner.
CREATE TABLE taken_seat (
    show_id    VARBINARY(64)  NOT NULL,
    seat       VARBINARY(420) NOT NULL,
    booking_id VARBINARY(36)  NOT NULL,
    PRIMARY KEY (show_id, seat)
);
