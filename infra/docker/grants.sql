-- Runs once, when MySQL's volume is new. Each service creates and migrates its own schema.
GRANT ALL ON `onrush\_coupon`.* TO onrush;
GRANT ALL ON `onrush\_queue`.* TO onrush;
GRANT ALL ON `onrush\_ranking`.* TO onrush;
GRANT ALL ON `onrush\_notification`.* TO onrush;
