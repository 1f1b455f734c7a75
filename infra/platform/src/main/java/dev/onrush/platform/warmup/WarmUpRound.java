package dev.onrush.platform.warmup;

/** A bean that plays one round of a rush, of about 2,000 requests, and clears up after it. */
public interface WarmUpRound {
    /**
     * Plays the round, and throws if an answer is not one that a real crowd would get.
     *
     * @param id for a campaign, room or item. No user can guess it, and what is sent to Kafka under it goes to a scrap topic.
     */
    void play(String id, WarmUpClient client);

    /** How often the service plays its rounds. More make its first rush faster, and its start slower. */
    default int times() {
        return 3;
    }
}
