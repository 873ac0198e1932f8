-- ARGV is a run of commands, each its length and then its arguments. The guards (EXPECT, EXISTS, ITEM, LIMIT) come first.
-- Returns the number of a guard that failed, from 0, or nil once every command has run.

-- Adds to the bytes that a player uses, and that the app which manages it uses. See storage.py.
local function add_bytes(payer, bytes)
  local manager = redis.call('GET', 'player:{' .. payer .. '}:manager')
  if manager then redis.call('ZINCRBY', 'storage:managed', bytes, payer) end
  redis.call('ZINCRBY', 'storage', bytes, manager or payer)
end

-- Sets the bytes that one item counts for, in place of what it counted for before.
local function charge(item, payer, bytes)
  local previous_payer, paid = string.match(redis.call('GET', item) or '', '^(%S+) (%d+)$')
  -- With a sign, the bytes are added to what the item counted for, and its payer stays.
  if string.find(bytes, '^[+-]') then
    payer, bytes = previous_payer or payer, tostring(math.max((paid or 0) + bytes, 0))
  end
  if previous_payer then add_bytes(previous_payer, -tonumber(paid)) end
  if bytes == '0' then return redis.call('DEL', item) end
  add_bytes(payer, bytes)
  redis.call('SET', item, payer .. ' ' .. bytes)
end

-- Gives back some of the bytes that a sorted set holds by payer. Once it is empty, it leaves its index.
local function refund(refunds, index)
  local due = redis.call('ZPOPMIN', refunds, 500)
  for at = 1, #due, 2 do add_bytes(due[at], -tonumber(due[at + 1])) end
  if #due == 0 then redis.call('ZREM', index, refunds) end
end

-- Deletes the oldest keys that a list names, until it is no longer than the quota allows. See receipts.py.
local function evict(list, quota_key, default_quota, quota_per_entry)
  local most = math.max((redis.call('GET', quota_key) or default_quota) / quota_per_entry, 1000)
  for _ = 1, math.min(redis.call('LLEN', list) - most, 2000) do
    redis.call('DEL', redis.call('LPOP', list))
  end
end

-- If a list is too long, drops the oldest entry of the account that has most. See notifications.py.
local function trim_fairly(key, kept)
  if redis.call('ZCARD', key) <= tonumber(kept) then return end
  local counts, oldest, largest = {}, {}, nil
  for _, entry in ipairs(redis.call('ZRANGE', key, 0, -1)) do
    local subject = cjson.decode(entry)[2]
    local sender = subject.sender or subject.tournament or ''
    local account = redis.call('GET', 'player:{' .. sender .. '}:manager') or sender
    counts[account], oldest[account] = (counts[account] or 0) + 1, oldest[account] or entry
    if not largest or counts[account] >= math.max(counts[largest], 2) then largest = account end
  end
  redis.call('ZREM', key, oldest[largest])
end

-- Whether two values are equal, but for the format that each was stored in. See codec.py.
local function same(one, other)
  return one == other or string.gsub(one, '^%[%d+,', '[') == string.gsub(other, '^%[%d+,', '[')
end

local at, number = 1, 0
while at <= #ARGV do
  local length, name, key = tonumber(ARGV[at]), ARGV[at + 1], ARGV[at + 2]
  if name == 'EXPECT' then
    if not same(redis.call('GET', key) or '', ARGV[at + 3]) then return number end
  elseif name == 'EXISTS' then
    if redis.call('EXISTS', key) == 0 then return number end
  elseif name == 'ITEM' then
    if redis.call('LINDEX', key, ARGV[at + 3]) ~= ARGV[at + 4] then return number end
  elseif name == 'LIMIT' then
    if tonumber(redis.call(unpack(ARGV, at + 3, at + length)) or 0) >= tonumber(key) then return number end
  elseif name == 'RANK_LATEST' then
    redis.call('ZADD', ARGV[at + 3], redis.call('INCR', key), ARGV[at + 4])
  elseif name == 'SCHEDULE' then
    schedule(key, ARGV[at + 3])
  elseif name == 'ADD_BYTES' then
    add_bytes(key, ARGV[at + 3])
  elseif name == 'REFUND' then
    refund(key, ARGV[at + 3])
  elseif name == 'CHARGE' then
    charge(unpack(ARGV, at + 2, at + length))
  elseif name == 'TRIM_FAIRLY' then
    trim_fairly(key, ARGV[at + 3])
  elseif name == 'EVICT' then
    evict(unpack(ARGV, at + 2, at + length))
  else
    redis.call(unpack(ARGV, at + 1, at + length))
  end
  at, number = at + length + 1, number + 1
end
return nil
