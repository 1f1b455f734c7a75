#!lua flags=allow-oom
-- Notes that a replica with this time zone is running, and tells when one with another zone last was.
-- KEYS: the zones. ARGV: the caller's zone, and for how many milliseconds a zone must have been silent to count.
-- Returns that time, or 0. A repeat only notes a later time.
-- Uses now() of common.lua.
local zones, zone, silence = KEYS[1], ARGV[1], tonumber(ARGV[2])

redis.call('HSET', zones, zone, now())
local latest = 0
for _, seenAt in ipairs(redis.call('HVALS', zones)) do
  if now() - seenAt > silence then
    latest = math.max(latest, tonumber(seenAt))
  end
end
return { latest }
