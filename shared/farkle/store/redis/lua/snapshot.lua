#!lua flags=allow-oom
-- Saves keys for the open snapshots. Given a new snapshot, it first opens that, and holds commits
-- back until the caller deletes the hold.
local snapshots, snapshot, length_ms = KEYS[1], ARGV[1], ARGV[2]
local HOLD_MS = 2000

if snapshot then
  for _, other in ipairs(redis.call('SMEMBERS', snapshots)) do
    if redis.call('EXISTS', other) == 0 then redis.call('SREM', snapshots, other) end
  end
  redis.call('SET', snapshot .. ':hold', 1, 'PX', HOLD_MS)
  redis.call('HSET', snapshot, '', '') -- a hash can't be empty
  redis.call('SADD', snapshots, snapshot)
  for _, key in ipairs({snapshot, snapshots}) do redis.call('PEXPIRE', key, length_ms) end
end
preserve(snapshots, {unpack(KEYS, 2)})
return 1
