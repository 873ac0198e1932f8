-- Functions for the scripts of schedule.py, which describes the keys, and for transaction.lua.

local function microseconds()
  local time = redis.call('TIME')
  return time[1] * 1000000 + time[2]
end

local function queue_of(name)
  return string.match(name, '^[^:]+')
end

local function queue_key(queue, part)
  return 'queue:' .. queue .. ':' .. part
end

-- A flow's virtual time. One that was idle starts at the queue's, so it cannot save up a share.
local function virtual_time(queue, flow)
  local clock = tonumber(redis.call('GET', queue_key(queue, 'clock')) or 0)
  return math.max(clock, tonumber(redis.call('ZSCORE', queue_key(queue, 'used'), flow) or 0))
end

local function charge_flow(queue, flow, cost)
  local time = virtual_time(queue, flow) + cost
  redis.call('ZADD', queue_key(queue, 'used'), time, flow)
  redis.call('ZADD', queue_key(queue, 'ready'), 'XX', time, flow)
end

local function update_ready(queue, flow)
  if redis.call('EXISTS', queue_key(queue, 'flow:' .. flow)) == 1 then
    redis.call('ZADD', queue_key(queue, 'ready'), 'NX', virtual_time(queue, flow), flow)
  else
    redis.call('ZREM', queue_key(queue, 'ready'), flow)
  end
end

-- Takes a task from among its flow's waiting and running ones, and ends any lease on it.
local function detach(queue, flow, name)
  redis.call('ZREM', queue_key(queue, 'flow:' .. flow), name)
  redis.call('SREM', queue_key(queue, 'running:' .. flow), name)
  redis.call('ZREM', queue_key(queue, 'leases'), name)
  update_ready(queue, flow)
end

-- Has a task wait in a flow. One that is waiting there already keeps its place.
local function push(queue, flow, name)
  local earlier = redis.call('HGET', queue_key(queue, 'flows'), name)
  local place = redis.call('ZSCORE', queue_key(queue, 'flow:' .. flow), name)
  if earlier then detach(queue, earlier, name) end
  redis.call('HSET', queue_key(queue, 'flows'), name, flow)
  redis.call('ZADD', queue_key(queue, 'flow:' .. flow), place or microseconds(), name)
  update_ready(queue, flow)
end

local function schedule(name, flow)
  redis.call('ZADD', 'owed:' .. queue_of(name), microseconds(), name)
  push(queue_of(name), flow, name)
  redis.call('HDEL', 'attempts', name)
  if redis.call('ZREM', 'failed', name) == 1 then redis.call('HDEL', 'failed:details', name) end
end

local function remove(name)
  local queue = queue_of(name)
  detach(queue, redis.call('HGET', queue_key(queue, 'flows'), name), name)
  redis.call('ZREM', 'owed:' .. queue, name)
  redis.call('HDEL', queue_key(queue, 'flows'), name)
  redis.call('HDEL', 'attempts', name)
end

-- False if the task has been scheduled, leased or removed since this token was given.
local function holds(name, token)
  return redis.call('ZSCORE', 'owed:' .. queue_of(name), name) == token
end
