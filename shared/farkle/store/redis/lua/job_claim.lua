-- A waiting job is scored by its rank, and a claimed one by when its claim lapses. Any rank is
-- less than the time, so this takes the first waiting job, or else one whose engine has died.
local queue, questions = KEYS[1], KEYS[2]
local now, lapses = ARGV[1], ARGV[2]

local name = redis.call('ZRANGEBYSCORE', queue, '-inf', now, 'LIMIT', 0, 1)[1]
if not name then
  return {}
end
redis.call('ZADD', queue, lapses, name)
return {name, redis.call('HGET', questions, name) or ''}
