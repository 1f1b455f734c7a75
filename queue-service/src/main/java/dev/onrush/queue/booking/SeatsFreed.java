package dev.onrush.queue.booking;

import java.util.List;

/** Tells the rest of this replica that a booking has given its seats back. Other replicas find out by reading. */
public record SeatsFreed(String show, List<String> seats) {}
