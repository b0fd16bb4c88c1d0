#!lua flags=allow-oom
-- Describes the data if nothing has yet, and returns the description that stands.
local meta, format, shards, secret, upgrade = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
if redis.call('EXISTS', meta) == 0 then
  redis.call('HSET', meta, 'format', format, 'shards', shards, 'secret', secret)
elseif upgrade == '1' and tonumber(redis.call('HGET', meta, 'format')) < tonumber(format) then
  redis.call('HSET', meta, 'format', format, 'upgrading', 1)
end
return redis.call('HMGET', meta, 'format', 'shards', 'secret', 'upgrading')
