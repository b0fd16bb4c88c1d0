#!lua flags=allow-oom
-- Removes keys, unless their lifetimes have been renewed since they were read.
-- KEYS has the index of lifetimes and then the keys; ARGV has the end that each was read with.
for at = 2, #KEYS do
  if tonumber(redis.call('ZSCORE', KEYS[1], KEYS[at]) or '') == tonumber(ARGV[at - 1]) then
    redis.call('UNLINK', KEYS[at])
    redis.call('ZREM', KEYS[1], KEYS[at])
  end
end
return 1
