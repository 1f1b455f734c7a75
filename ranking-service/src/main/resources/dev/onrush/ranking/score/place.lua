-- Reads where an item stands in one period.
-- ARGV: the item, how many entries can have a rank.
-- Returns LIVE, minus the item's score and, if it is among those entries, the items from the top down to itself; or
-- NOT_LIVE.
local scores, item, depth = KEYS[FIRST_PERIOD_KEY], ARGV[1], tonumber(ARGV[2])
if not isLive() then
  return { 'NOT_LIVE' }
end
local index = redis.call('ZRANK', scores, item)
return reply(
  { 'LIVE', redis.call('ZSCORE', scores, item) or 0 },
  index and index < depth and redis.call('ZRANGE', scores, 0, index) or {}
)
