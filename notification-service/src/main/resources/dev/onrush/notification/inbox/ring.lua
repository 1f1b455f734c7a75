-- Tells every replica which users have something new.
-- ARGV: the channel, and the users with a line break between them.
-- Returns the number of listeners on this node. A repeat only makes them look once more.
return { redis.call('PUBLISH', ARGV[1], ARGV[2]) }
