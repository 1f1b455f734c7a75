-- Ids are VARBINARY because every text collation treats some different ids as equal.

CREATE TABLE campaign (
    number           BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    id               VARBINARY(64) NOT NULL,
    name             VARCHAR(200)  NOT NULL,
    stock            BIGINT        NOT NULL,
    percent_off      DECIMAL(5, 2),
    amount_off       BIGINT,
    currency         CHAR(3),
    max_amount_off   BIGINT,
    min_order        BIGINT,
    opens_at         DATETIME(3),
    closes_at        DATETIME(3),
    valid_for_millis BIGINT        NOT NULL,
    paused           BOOLEAN       NOT NULL,
    issued           BIGINT        NOT NULL,
    epoch            BIGINT        NOT NULL,
    version          BIGINT        NOT NULL,
    settled          BOOLEAN       NOT NULL,
    created_at       DATETIME(3)   NOT NULL DEFAULT (UTC_TIMESTAMP(3)),
    UNIQUE KEY campaign_id (id),
    KEY campaign_unsettled (settled, number),
    KEY campaign_age (created_at),
    CONSTRAINT campaign_within_stock CHECK (issued <= stock)
) CHARACTER SET utf8mb4;

-- The primary key makes a sale's inserts appends, and its export and rebuild one range.
CREATE TABLE coupon (
    campaign_number BIGINT         NOT NULL,
    serial          BIGINT         NOT NULL,
    user_id         VARBINARY(128) NOT NULL,
    code            VARBINARY(32)  NOT NULL,
    claimed_at      DATETIME(3)    NOT NULL,
    revision        BIGINT         NOT NULL DEFAULT 0,
    order_id        VARBINARY(64),
    order_amount    BIGINT,
    order_currency  CHAR(3),
    held_until      DATETIME(3),
    redeemed_at     DATETIME(3),
    PRIMARY KEY (campaign_number, serial),
    UNIQUE KEY coupon_holder (user_id, campaign_number),
    UNIQUE KEY coupon_code (code),
    CONSTRAINT coupon_campaign FOREIGN KEY (campaign_number) REFERENCES campaign (number)
) CHARACTER SET utf8mb4;

CREATE TABLE reversal (
    code        VARBINARY(32) NOT NULL,
    order_id    VARBINARY(64) NOT NULL,
    reversed_at DATETIME(3)   NOT NULL,
    PRIMARY KEY (code, order_id)
);
