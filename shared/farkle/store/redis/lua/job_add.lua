-- Queues a job, unless it is done, is queued, or is more than the queue or its asker may have.
local queue, questions, results, spent = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local name, question, size = ARGV[1], ARGV[2], ARGV[3]
local most_waiting, cost, allowance, keep_s = tonumber(ARGV[4]), tonumber(ARGV[5]), tonumber(ARGV[6]), ARGV[7]

if redis.call('HEXISTS', results, name) == 1 or redis.call('ZSCORE', queue, name) then
  return 1
end
-- What the asker has had lately puts this job behind others', and out of the queue's last quarter.
local had = cost > 0 and tonumber(redis.call('GET', spent)) or 0
if redis.call('ZCARD', queue) >= (had > 0 and 0.75 or 1) * most_waiting then
  return 0
end
if cost > 0 then
  if had + cost > allowance then
    return 0
  end
  redis.call('INCRBY', spent, cost)
  redis.call('EXPIRE', spent, keep_s, 'NX')
end
redis.call('ZADD', queue, size + had, name)
redis.call('HSET', questions, name, question)
redis.call('EXPIRE', queue, keep_s)
redis.call('EXPIRE', questions, keep_s)
return 1
