-- Records how far the topics are scored, and renews the lease of a rebuild.
-- ARGV: the token, OPEN to end the rebuild or KEEP, the lease's milliseconds, then each partition and its offset.
-- Returns DONE, or STALE if the token no longer stands. A repeat can only move offsets back, which is safe.
if standing() ~= ARGV[1] then
  return { 'STALE' }
end
if #ARGV > 3 then
  redis.call('HSET', offsets, unpack(ARGV, 4))
end
redis.call('HSET', state, 'heldUntil', now() + ARGV[3])
if ARGV[2] == 'OPEN' then
  redis.call('HSET', state, 'open', 1)
end
return { 'DONE' }
