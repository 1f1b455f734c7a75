-- Ids are VARBINARY because every text collation treats some different ids as equal.

-- How far each partition of the like and item topics has been applied.
CREATE TABLE bookmark (
    topic            VARBINARY(249) NOT NULL,
    partition_number INT            NOT NULL,
    record_offset    BIGINT         NOT NULL DEFAULT -1,
    record_millis    BIGINT         NOT NULL DEFAULT -1,
    PRIMARY KEY (topic, partition_number)
);

-- The row of an item is the lock on its likes. A like whose serial is above announced_serial is in the open window.
CREATE TABLE item (
    id               VARBINARY(64) NOT NULL PRIMARY KEY,
    known            BOOLEAN       NOT NULL DEFAULT FALSE,
    name             VARCHAR(200),
    owner            VARBINARY(128),
    likes            BIGINT        NOT NULL DEFAULT 0,
    last_serial      BIGINT        NOT NULL DEFAULT 0,
    announced_serial BIGINT        NOT NULL DEFAULT 0,
    last_liked_at    DATETIME(3),
    closes_at        DATETIME(3),
    -- The same as closes_at, unless the window is waiting for the item to become known.
    due_at           DATETIME(3),
    KEY item_due (due_at)
) CHARACTER SET utf8mb4;

-- A withdrawn like keeps its row only if it was announced, so that it is never announced again.
CREATE TABLE item_like (
    item    VARBINARY(64)  NOT NULL,
    user_id VARBINARY(128) NOT NULL,
    serial  BIGINT         NOT NULL,
    liked   BOOLEAN        NOT NULL,
    PRIMARY KEY (item, user_id),
    KEY like_order (item, serial)
);

-- The row of a user is locked while notifications are added, so their ids are in commit order.
CREATE TABLE inbox (
    user_id VARBINARY(128) NOT NULL PRIMARY KEY,
    last_id BIGINT         NOT NULL DEFAULT 0
);

CREATE TABLE notification (
    user_id    VARBINARY(128) NOT NULL,
    id         BIGINT         NOT NULL,
    cause      CHAR(36) CHARACTER SET ascii NOT NULL,
    content    MEDIUMTEXT     NOT NULL,
    created_at DATETIME(3)    NOT NULL,
    is_read    BOOLEAN        NOT NULL DEFAULT FALSE,
    PRIMARY KEY (user_id, id),
    UNIQUE KEY notification_cause (cause),
    KEY notification_unread (user_id, is_read),
    KEY notification_age (created_at)
) CHARACTER SET utf8mb4;

CREATE TABLE webhook (
    number   BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    id       VARBINARY(64) NOT NULL,
    url      VARCHAR(2000) NOT NULL,
    types    VARCHAR(2000) NOT NULL,
    secret   VARCHAR(100)  NOT NULL,
    disabled BOOLEAN       NOT NULL,
    UNIQUE KEY webhook_id (id)
) CHARACTER SET utf8mb4;

-- One row, locked while a webhook is saved, which keeps their number within its limit.
CREATE TABLE webhook_lock (
    id INT NOT NULL PRIMARY KEY
);
INSERT INTO webhook_lock VALUES (1);

CREATE TABLE delivery (
    id         BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
    webhook    BIGINT      NOT NULL,
    message_id CHAR(36) CHARACTER SET ascii NOT NULL,
    type       VARCHAR(64) NOT NULL,
    body       MEDIUMBLOB  NOT NULL,
    state      VARCHAR(16) NOT NULL,
    -- Both start again when the delivery is resent.
    failures   INT         NOT NULL DEFAULT 0,
    queued_at  DATETIME(3) NOT NULL,
    -- Null unless pending. While an attempt is under way, the time at which it counts as lost.
    due_at     DATETIME(3),
    UNIQUE KEY delivery_once (webhook, message_id),
    KEY delivery_due (webhook, due_at),
    KEY delivery_log (webhook, id),
    KEY delivery_by_state (webhook, state, id),
    KEY delivery_age (queued_at)
) CHARACTER SET utf8mb4;

CREATE TABLE attempt (
    id       BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
    delivery BIGINT      NOT NULL,
    made_at  DATETIME(3) NOT NULL,
    millis   BIGINT      NOT NULL,
    status   INT,
    error    VARCHAR(200),
    KEY attempt_delivery (delivery),
    KEY attempt_age (made_at)
) CHARACTER SET utf8mb4;
