#!lua flags=no-writes
-- One page of a key as it was when the snapshot opened, or nothing if the snapshot has lapsed.
-- Returns its type, its expiry, whether it is read from a copy, the next cursor and the values.
local snapshot, key, cursor, was_copied = KEYS[1], KEYS[2], ARGV[1], tonumber(ARGV[2])
local FIELDS, ENTRIES = 100, 500
if redis.call('EXISTS', snapshot) == 0 then return nil end

local saved_ttl = redis.call('HGET', snapshot, key)
local source, copied = key, 0
if saved_ttl then source, copied = snapshot .. ':' .. key, 1 end
local kind, values, following = redis.call('TYPE', source).ok, {}, '0'

if kind == 'string' then
  values = {redis.call('GET', source)}
elseif kind == 'hash' then
  -- The original's cursor means nothing in its copy. Reading a field twice does no harm.
  if copied ~= was_copied then cursor = '0' end
  following, values = unpack(redis.call('HSCAN', source, cursor, 'COUNT', FIELDS))
elseif kind == 'list' then
  values = redis.call('LRANGE', source, cursor, cursor + ENTRIES - 1)
  if redis.call('LLEN', source) > cursor + ENTRIES then following = tostring(cursor + ENTRIES) end
elseif kind == 'zset' then
  values = redis.call('ZRANGE', source, cursor, cursor + ENTRIES - 1, 'WITHSCORES')
  for at = 1, #values, 2 do values[at], values[at + 1] = values[at + 1], values[at] end
  if redis.call('ZCARD', source) > cursor + ENTRIES then following = tostring(cursor + ENTRIES) end
end
return {kind, tonumber(saved_ttl or redis.call('PTTL', key)), copied, following, values}
