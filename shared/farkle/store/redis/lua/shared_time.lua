#!lua flags=allow-oom
-- Open time follows Redis's clock for as long as services keep asking, and skips any gap.
-- Returns open time, the calendar, and by how much this call changed the calendar's lead.
local meta, calendar = KEYS[1], KEYS[2]
local callers, longest_gap, only_looks = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3] == '1'
local STORE_EVERY = 60000
local time = redis.call('TIME')
local date = time[1] * 1000 + math.floor(time[2] / 1000)
local stored = redis.call('HMGET', meta, 'time', 'time_by_redis')
local last, last_date = tonumber(stored[1]) or date, tonumber(stored[2]) or date

local passed = date - last_date
local goes_on = passed >= 0 and passed <= longest_gap
local now = goes_on and last + passed or last
-- Redis may have restarted from a time stored a minute ago. A caller who is further ahead than
-- that has the time of other data, which a backup has replaced.
if not goes_on and callers > last and callers < last + 2 * STORE_EVERY then now = callers end

-- After a flush it is for meta.lua to make the key again.
if only_looks or redis.call('EXISTS', meta) == 0 then return {now, date, 0} end
if not goes_on or redis.call('EXISTS', calendar) == 0 then
  redis.call('RPUSH', calendar, string.format('%.0f %.0f', now, date - now))
elseif math.floor(now / STORE_EVERY) == math.floor(last / STORE_EVERY) then
  redis.set_repl(redis.REPL_REPLICA) -- an idle tavern leaves the disk alone
end
redis.call('HSET', meta, 'time', now, 'time_by_redis', date)
return {now, date, (date - now) - (last_date - last)}
