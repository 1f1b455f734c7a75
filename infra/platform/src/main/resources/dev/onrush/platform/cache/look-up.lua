-- Reads an entry, or leases it to the caller if nobody is loading it.
-- ARGV: the caller's token, the lease's milliseconds, the token that the caller has been waiting for, a value that the
-- caller could not read.
-- Returns HIT with the value and its milliseconds left, FAILED with the awaited load's problem, TAKEN with the holder's
-- token, or GRANTED. A repeat is GRANTED again.
local token, lifetime, awaited, unreadable = unpack(ARGV)

if isCurrent() then
  local value, holder, failed, problem = unpack(redis.call('HMGET', entry, 'value', 'holder', 'failed', 'problem'))
  if value and value ~= unreadable then
    return { 'HIT', value, redis.call('PTTL', entry) }
  elseif failed == awaited then
    return { 'FAILED', problem }
  elseif holder and holder ~= token then
    return { 'TAKEN', holder }
  end
  redis.call('HDEL', entry, 'value')
else
  -- With the time in it, a late repeat cannot bring back a generation that has ended.
  redis.call('SET', generation, token .. now(), 'NX')
  redis.call('DEL', entry)
end
redis.call('HSET', entry, 'era', era(), 'holder', token)
redis.call('PEXPIRE', entry, lifetime)
return { 'GRANTED' }
