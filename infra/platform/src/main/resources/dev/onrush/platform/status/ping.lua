-- Shows that a primary runs scripts. KEYS: any key, which picks the primary in a cluster and is not touched.
-- Returns PONG.
return { 'PONG' }
