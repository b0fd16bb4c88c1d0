"""The child process that answers questions with `farkle.strategy`.

`farkle_engine.solver` starts it and loads only `pipe`. `farkle.store.solver` has the queues.
"""
