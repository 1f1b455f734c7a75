package dev.onrush.bench.lab;

import dev.onrush.stack.Unchecked;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import org.springframework.web.util.HtmlUtils;

/** Groups of times as bars on a logarithmic axis from 1 ms to 100 s, in an SVG that follows the reader's colour scheme. */
public final class BarChart {
    private static final int LEFT = 170;
    private static final int DECADE = 105;
    private static final int BAR = 24;
    private static final List<String> TICKS = List.of("1 ms", "10 ms", "100 ms", "1 s", "10 s");

    private final StringBuilder bars = new StringBuilder();
    private final String title;
    private int y = 30;

    public BarChart(String title) {
        this.title = title;
    }

    /** The first bar of a group is the highlighted one. */
    public void group(String name, SequencedMap<String, Duration> times) {
        y += 14;
        bars.append(text(0, y + 15, "font-weight='600'", name));
        times.forEach((label, time) -> {
            int length = (int) Math.max(1, DECADE * Math.log10(time.toNanos() / 1e6));
            bars.append(text(LEFT - 8, y + 15, "text-anchor='end'", label))
                    .append("<rect x='%s' y='%s' width='%s' height='%s' rx='3' fill='%s'/>\n"
                            .formatted(
                                    LEFT,
                                    y,
                                    length,
                                    BAR - 4,
                                    label.equals(times.firstEntry().getKey()) ? "#e8590c" : "#9aa4b0"))
                    .append(text(LEFT + length + 6, y + 15, "", String.format(Locale.ROOT, "%,d ms", time.toMillis())));
            y += BAR;
        });
    }

    public void write(Path file) {
        var axis = new StringBuilder();
        for (int tick = 0; tick < TICKS.size(); tick++) {
            int x = LEFT + tick * DECADE;
            axis.append("<path d='M%s 38V%s' stroke='#9aa4b0' opacity='.3'/>\n".formatted(x, y + 4))
                    .append(text(x, y + 20, "text-anchor='middle' opacity='.7'", TICKS.get(tick)));
        }
        Unchecked.run(() -> Files.writeString(
                file, """
                <svg xmlns='http://www.w3.org/2000/svg' width='720' viewBox='0 0 720 %s' font-family='sans-serif' font-size='13'>
                <style>text { fill: #1f2328 } @media (prefers-color-scheme: dark) { text { fill: #e6edf3 } }</style>
                %s%s%s</svg>
                """.formatted(y + 28, text(0, 18, "font-size='15' font-weight='600'", title), axis, bars)));
    }

    private static String text(int x, int baseline, String attributes, String content) {
        return "<text x='%s' y='%s' %s>%s</text>\n"
                .formatted(x, baseline, attributes, HtmlUtils.htmlEscape(content, "UTF-8"));
    }
}
