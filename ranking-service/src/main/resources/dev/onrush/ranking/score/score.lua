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
  local fields = {}
  for i = 3, #ARGV do
    fields[i - 2] = string.sub(ARGV[i], 1, 3)
  end
  local stored = redis.call('HMGET', counted, unpack(fields))
  local counts, grown, writes = {}, {}, {}
  for i, field in ipairs(fields) do
    local action = ARGV[i + 2]
    local known, rest = grown[field] or stored[i] or '', string.sub(action, 4, 12)
    if not string.find(known, rest, 1, true) then
      grown[field] = known .. rest
      writes[#writes + 1] = field
      writes[#writes + 1] = grown[field]
      local item = string.sub(action, 13)
      counts[item] = (counts[item] or 0) + 1
    end
  end
  if #writes > 0 then
    redis.call('HSET', counted, unpack(writes))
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
