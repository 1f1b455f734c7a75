-- Reads the head of one period.
-- ARGV: how many entries.
-- Returns LIVE, then each item and minus its score; or NOT_LIVE.
if not isLive() then
  return { 'NOT_LIVE' }
end
return reply({ 'LIVE' }, redis.call('ZRANGE', KEYS[FIRST_PERIOD_KEY], 0, ARGV[1] - 1, 'WITHSCORES'))
