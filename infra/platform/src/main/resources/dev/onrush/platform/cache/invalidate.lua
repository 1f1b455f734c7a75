-- Removes entries with their leases, and tells every replica.
-- KEYS: entries of one cache, or its generation. ARGV: the channel, the message.
-- Returns DONE. A repeat costs another load.
for _, key in ipairs(KEYS) do
  redis.call('DEL', key)
end
redis.call('PUBLISH', ARGV[1], ARGV[2])
return { 'DONE' }
