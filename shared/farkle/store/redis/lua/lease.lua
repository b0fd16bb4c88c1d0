#!lua flags=allow-oom
-- A lease's score is its end, by Redis's clock. A score of 0 has been revoked, for good.
local leases, action, length, lease = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

-- An end further off than a lease is long shows that the clock was set back since.
for _, each in ipairs(redis.call('ZRANGE', leases, now + length + 1, '+inf', 'BYSCORE')) do
  redis.call('ZADD', leases, now + length, each)
end

if action == 'live' then return redis.call('ZRANGE', leases, now, '+inf', 'BYSCORE') end
if action == 'revoke_lapsed' then
  local lapsed = redis.call('ZRANGE', leases, '-inf', now, 'BYSCORE')
  for _, each in ipairs(lapsed) do redis.call('ZADD', leases, 0, each) end
  return lapsed
end
if action == 'renew' then
  if tonumber(redis.call('ZSCORE', leases, lease) or 0) == 0 then return 0 end
  -- Not written to disk: after a restart of Redis, services get a while to renew.
  redis.set_repl(redis.REPL_REPLICA)
end
redis.call('ZADD', leases, now + length, lease)
return 1
