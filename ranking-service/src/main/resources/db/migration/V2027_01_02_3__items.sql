-- Ids are VARBINARY, so that they compare byte for byte. Attributes are text, since MySQL's JSON type rewrites them.
CREATE TABLE item (
    number     BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    id         VARBINARY(64) NOT NULL,
    name       VARCHAR(200)  NOT NULL,
    owner      VARBINARY(128),
    hidden     BOOLEAN       NOT NULL,
    attributes TEXT          NOT NULL,
    created_at DATETIME(3)   NOT NULL,
    UNIQUE KEY item_id (id),
    KEY item_newest (hidden, number)
) CHARACTER SET utf8mb4;

-- One row, which a transaction locks before it changes any item.
CREATE TABLE item_writer (
    id INT NOT NULL PRIMARY KEY
);
INSERT INTO item_writer VALUES (1);
