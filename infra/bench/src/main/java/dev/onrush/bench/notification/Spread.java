package dev.onrush.bench.notification;

/** How likes fall on items. */
enum Spread {
    HOT("one item", 1),
    WIDE("100,000 items", 100_000);

    final String label;
    private final int items;

    Spread(String label, int items) {
        this.label = label;
        this.items = items;
    }

    /** The item of the nth like. The stride keeps neighbours in time from being neighbours in an index. */
    String item(int like) {
        return name() + "-" + like * 7_919L % items;
    }
}
