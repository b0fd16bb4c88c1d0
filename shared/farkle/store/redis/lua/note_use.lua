-- A device has been used: notes it and its latest room, and renews all that its player has.
-- Returns how long its token is to last. store/players/tokens.py builds the arguments.
local profile, clubs, devices, tables, lifetimes = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]
local digest, now, date, room, label = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
local seated_ttl, profile_ttl, most_tables = ARGV[6], ARGV[7], tonumber(ARGV[8])

local added, old_label = string.match(redis.call('HGET', devices, digest) or '', '(%d+) %d+ (.*)')
if label == '' then label = old_label or '' end
redis.call('HSET', devices, digest, (added or date) .. ' ' .. date .. ' ' .. label)

if room ~= '' then
  redis.call('ZADD', tables, now, room)
  redis.call('ZREMRANGEBYRANK', tables, 0, -most_tables - 1)
end

local ttl = redis.call('EXISTS', profile, clubs) > 0 and profile_ttl or seated_ttl
for _, key in ipairs({profile, clubs, devices, tables}) do
  if redis.call('EXISTS', key) == 1 then redis.call('ZADD', lifetimes, now + ttl, key) end
end
return ttl
