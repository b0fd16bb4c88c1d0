-- Sets a key that is renewed every few seconds, and so need never reach the disk.
redis.set_repl(redis.REPL_REPLICA)
return redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2])
