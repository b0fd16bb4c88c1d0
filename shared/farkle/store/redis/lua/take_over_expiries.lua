#!lua flags=allow-oom
-- Turns Redis's expiries into lifetimes in open time, and never shortens one.
-- KEYS has the index of lifetimes and then the keys; ARGV has the time and then each key's end.
for at = 2, #KEYS do
  local left = redis.call('PTTL', KEYS[at])
  if left >= 0 then
    local ends = math.max(tonumber(ARGV[at]), ARGV[1] + left)
    redis.call('ZADD', KEYS[1], 'GT', string.format('%.0f', ends), KEYS[at])
    redis.call('PERSIST', KEYS[at])
  end
end
return 1
