-- Renews a lease, or ends it with a value or a failure. It publishes nothing.
-- ARGV: the holder's token; RENEW, FILL or FAIL; the value or the problem; the entry's milliseconds from now.
-- Returns DONE, or LOST if the lease has lapsed or was invalidated. A repeat of FILL or FAIL is LOST and changes nothing.
local token, action, content, lifetime = unpack(ARGV)

if not isCurrent() or redis.call('HGET', entry, 'holder') ~= token then
  return { 'LOST' }
end
if action == 'FILL' then
  redis.call('HSET', entry, 'value', content)
elseif action == 'FAIL' then
  redis.call('HSET', entry, 'failed', token, 'problem', content)
end
if action ~= 'RENEW' then
  redis.call('HDEL', entry, 'holder')
end
redis.call('PEXPIRE', entry, lifetime)
return { 'DONE' }
