package dev.onrush.ranking.catalogue;

/** Told to this service's caches, inside the transaction that creates, changes or deletes the item. */
public record ItemChanged(String id) {}
