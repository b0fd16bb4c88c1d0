-- A device has been used: notes it and its latest room, and renews all that its player has.
-- Returns how long its token is to last.
local profile, clubs, devices, tables = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local digest, now, room, label = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local seated_ttl, profile_ttl, most_tables = ARGV[5], ARGV[6], tonumber(ARGV[7])

local lasts = redis.call('PEXPIRE', profile, profile_ttl) + redis.call('PEXPIRE', clubs, profile_ttl)
local ttl = lasts > 0 and profile_ttl or seated_ttl

local added, old_label = string.match(redis.call('HGET', devices, digest) or '', '(%d+) %d+ (.*)')
if label == '' then label = old_label or '' end
redis.call('HSET', devices, digest, (added or now) .. ' ' .. now .. ' ' .. label)
redis.call('PEXPIRE', devices, ttl)

if room ~= '' then
  redis.call('ZADD', tables, now, room)
  redis.call('ZREMRANGEBYRANK', tables, 0, -most_tables - 1)
end
redis.call('PEXPIRE', tables, ttl)
return ttl
