-- Settles one command. Redis runs nothing else meanwhile, but doesn't undo a script that fails
-- halfway, so every check comes before the aggregate is written, and the update goes out last.
local key, seen, stream, receipts, snapshots = unpack(KEYS, 1, 5)
local entry, expected, command_id, unless_field = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local replies, repeated, state, update_head = ARGV[5], ARGV[6], ARGV[7], ARGV[8]
local letter, now = ARGV[9], ARGV[10]
local FIELDS, IDS_KEPT = 11, 512

-- The version check: the decision was made on the aggregate as it still is.
if (redis.call('HGET', key, 'stamp') or '') ~= expected then return 'conflict' end

-- A backup that is being made gets these keys as they are now.
if not preserve(snapshots, KEYS) then return 'conflict' end

-- Another worker has settled it. Being the first write, this also lets the rest run on a full Redis.
if entry ~= '' then
  if redis.call('XACK', stream, 'workers', entry) == 0 then return 'taken' end
  redis.call('XDEL', stream, entry)
end

-- The receipt check: a letter that is delivered again does nothing, even if it was refused.
if letter ~= '' and redis.call('ZADD', receipts, 'NX', now, letter) == 0 then return 'taken' end

-- The id check: a command that was sent again is answered again, and does nothing.
if (command_id ~= '' and redis.call('LPOS', seen, command_id))
  or (unless_field ~= '' and redis.call('HEXISTS', key, unless_field) == 1) then
  redis.call('SPUBLISH', replies, repeated)
  return 'repeat'
end

-- The rest of the arguments come in runs, each after its length: the fields, then whole commands.
local length = tonumber(ARGV[FIELDS])
if length > 0 then
  redis.call('HSET', key, 'state', state, unpack(ARGV, FIELDS + 1, FIELDS + length))
  if command_id ~= '' and redis.call('LPUSH', seen, command_id) > 2 * IDS_KEPT then
    redis.call('LTRIM', seen, 0, IDS_KEPT - 1)
  end
end
local at = FIELDS + length + 1
while ARGV[at] do
  length = tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, at + length))
  at = at + length + 1
end

-- The state is both stored and published, so it is sent here only once.
if update_head ~= '' then redis.call('SPUBLISH', key, update_head .. state .. '}') end
return 'done'
