#!lua flags=allow-oom
-- Records how far the topics are scored, and renews the lease of a rebuild.
-- ARGV: the epoch, the sources of the offsets, OPEN to end the rebuild or KEEP, the lease's milliseconds, the
-- caller's points, then each partition and its offset.
-- Returns DONE, or STALE if the epoch has ended. A repeat can only move offsets back, which is safe.
-- Uses state, offsets, currentEpoch() and arePointsWanted() of scores.lua, and now() of common.lua.
local epoch, sources, action, lease, points = unpack(ARGV, 1, 5)
local positions = { unpack(ARGV, 6) }
if currentEpoch() ~= epoch then
  return { 'STALE' }
end

-- The offsets mean nothing once their sources have changed, such as a topic that was made again. The scores stay, and the
-- next epoch replays the topics from the start. The field 'topicIds' holds the sources.
if (redis.call('HGET', state, 'topicIds') or sources) ~= sources then
  redis.call('UNLINK', offsets)
  redis.call('HDEL', state, 'topicIds', 'history')
  return { 'STALE' }
end

if #positions > 0 then
  redis.call('HSET', offsets, unpack(positions))
end
redis.call('HSET', state, 'topicIds', sources, 'heldUntil', now() + lease)
-- A replica that rebuilds does not inspect, so this is how the others know that it runs.
arePointsWanted(points)
if action == 'OPEN' then
  redis.call('HSET', state, 'open', 1)
end
return { 'DONE' }
