package dev.onrush.coupon.campaign;

public enum CampaignState {
    SCHEDULED,
    CLOSED,
    PAUSED,
    SOLD_OUT,
    OPEN
}
