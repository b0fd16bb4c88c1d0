-- Stores a whole record, unless the id has a log. Answers with the first and last entries of the log.
local log, lifetimes, index = KEYS[1], KEYS[2], KEYS[3]
local ends, index_entry = ARGV[1], ARGV[2]
if redis.call('EXISTS', log) == 0 then
  for at = 3, #ARGV do redis.call('RPUSH', log, ARGV[at]) end
  redis.call('ZADD', lifetimes, ends, log)
  redis.call('ZADD', index, ends, index_entry)
end
return {redis.call('LINDEX', log, 0), redis.call('LINDEX', log, -1)}
