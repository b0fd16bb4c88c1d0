#!lua flags=allow-oom
-- Ends a restore: deletes the old keys, and gives the staged ones their real names.
-- KEYS has a list for each shard: a hash of its staged keys' real names, each with its expiry.
-- ARGV has the kinds of key that a backup holds, then each shard's prefix and number of keys.
local replaced = {}
for noun in string.gmatch(ARGV[1], '%S+') do replaced[noun] = true end

-- A script that fails keeps its earlier writes, so the check comes first.
for number, list in ipairs(KEYS) do
  if redis.call('HLEN', list) ~= tonumber(ARGV[2 * number + 1]) then return 0 end
  for _, key in ipairs(redis.call('HKEYS', list)) do
    if redis.call('EXISTS', list .. ':' .. key) == 0 then return 0 end
  end
end

for number, list in ipairs(KEYS) do
  local prefix, cursor, found = ARGV[2 * number], '0', nil
  repeat
    cursor, found = unpack(redis.call('SCAN', cursor, 'MATCH', prefix .. '*', 'COUNT', 1000))
    for _, key in ipairs(found) do
      if replaced[string.match(key, '[^:]*', #prefix + 1)] then redis.call('UNLINK', key) end
    end
  until cursor == '0'

  local staged = redis.call('HGETALL', list)
  for at = 1, #staged, 2 do
    local key, ttl = staged[at], staged[at + 1]
    redis.call('RENAME', list .. ':' .. key, key)
    if ttl == '0' then redis.call('PERSIST', key) else redis.call('PEXPIRE', key, ttl) end
  end
  redis.call('UNLINK', list)
end
return 1
