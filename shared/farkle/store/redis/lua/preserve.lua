-- Copy on write, for scripts that change what a backup holds. backup/snapshot.py explains it.
-- Call it before the first write. False means that a snapshot is opening: try again.
local function preserve(snapshots, keys)
  local may_write = true
  for _, snapshot in ipairs(redis.call('SMEMBERS', snapshots)) do
    if redis.call('EXISTS', snapshot .. ':hold') == 1 then may_write = false end
    local left = redis.call('PTTL', snapshot)
    for _, key in ipairs(left > 0 and keys or {}) do
      local kind = redis.call('TYPE', key).ok
      if kind ~= 'stream' and kind ~= 'set' and redis.call('HEXISTS', snapshot, key) == 0 then
        local copy = snapshot .. ':' .. key
        if redis.call('COPY', key, copy) == 1 then redis.call('PEXPIRE', copy, left) end
        redis.call('HSET', snapshot, key, redis.call('PTTL', key))
      end
    end
  end
  return may_write
end
