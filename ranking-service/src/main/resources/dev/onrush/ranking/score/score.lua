-- Scores actions of one kind and one day. It also runs during a rebuild.
-- KEYS: the day, then its week.
-- ARGV: VIEW or LIKE, the milliseconds to keep the keys, then for each action its mark followed by its item.
-- Returns DONE. A repeat changes nothing.
local dayScores, dayCounted, weekScores, weekCounted = unpack(KEYS, FIRST_PERIOD_KEY)
local kind, keep = ARGV[1], ARGV[2]
local POINTS = { VIEW = 1, LIKE = 3 }

-- The number of actions for each item that are new to a period. Marks share fields because a field or a set member of
-- its own would cost each of them six times its length.
local function countNew(counted)
  local counts = {}
  for i = 3, #ARGV do
    local action = ARGV[i]
    local field, rest = string.sub(action, 1, 3), string.sub(action, 4, 12)
    local known = redis.call('HGET', counted, field) or ''
    if not string.find(known, rest, 1, true) then
      redis.call('HSET', counted, field, known .. rest)
      local item = string.sub(action, 13)
      counts[item] = (counts[item] or 0) + 1
    end
  end
  return counts
end

local function add(scores, counts)
  for item, count in pairs(counts) do
    redis.call('ZINCRBY', scores, -count * POINTS[kind], item)
  end
end

isDamaged()
local newToday = countNew(dayCounted)
add(dayScores, newToday)
add(weekScores, kind == 'LIKE' and countNew(weekCounted) or newToday)
for i = FIRST_PERIOD_KEY, #KEYS do
  if redis.call('PEXPIRE', KEYS[i], keep, 'NX') == 1 then
    redis.call('ZADD', manifest, now() + keep, KEYS[i])
  end
end
return { 'DONE' }
