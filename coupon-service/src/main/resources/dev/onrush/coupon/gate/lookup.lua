-- Finds one grant.
-- ARGV: "user" or "code", then its value.
-- Returns NOT_LIVE; or LIVE, NONE; or LIVE, PENDING or CONFIRMED, the user, the offer, "code claimedAt", the use.
if not liveEpoch() then
  return { 'NOT_LIVE' }
end
local user = ARGV[1] == 'user' and ARGV[2] or redis.call('HGET', codes, ARGV[2])
local winner = user and redis.call('HGET', winners, user)
if not winner then
  return { 'LIVE', 'NONE' }
end
return { 'LIVE', standing(user), user, redis.call('HGET', gate, 'offer'), winner, useOf(user) }
