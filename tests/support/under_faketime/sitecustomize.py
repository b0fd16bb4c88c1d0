"""libfaketime breaks the system call behind `time.sleep`, so processes under it use another."""

import select
import time

time.sleep = lambda seconds: select.select([], [], [], seconds)
