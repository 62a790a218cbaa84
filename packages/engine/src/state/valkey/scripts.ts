// Each runs in the state server as one step. `memory.ts` keeps the same rules.
import type { Retention } from '../store';
import { HEAD_BYTES, type Place } from './sealing';

/** The braces keep all keys in one slot, as a script needs where the server is sharded. */
export const PREFIX = 'postern:{state}:';

/**
 * Beside the records of a kind stand its indexes: when each record was last used, in all and by owner; the size of each;
 * and how many records and bytes each owner has. They name a record as `TAG:NAME`, and expire with the last one.
 */
const INDEXES = `
local key, base, owner, name, ttl = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local used, sizes, counts, bytes = base .. 'used', base .. 'sizes', base .. 'counts', base .. 'bytes'
local entry = owner .. ':' .. name
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]

local function usedBy(tag) return base .. 'used:' .. tag end

local function touch()
  redis.call('ZADD', used, now, entry)
  redis.call('ZADD', usedBy(owner), now, entry)
  for _, index in ipairs({ used, usedBy(owner), sizes, counts, bytes }) do redis.call('PEXPIRE', index, ttl) end
end
`;

/** Gives the record, if there is one. */
const READ = `${INDEXES}
local record = redis.call('GET', key)
if record and redis.call('HEXISTS', sizes, entry) == 1 then
  redis.call('PEXPIRE', key, ttl)
  touch()
end
return record
`;

/** Gives 1 if the record is kept and 0 if not. If the stored one has another head than was expected, gives that one. */
const WRITE = `${INDEXES}
local expected, record, size = ARGV[5], ARGV[6], tonumber(ARGV[7])
local eachCount, eachBytes, allCount, allBytes = tonumber(ARGV[8]), tonumber(ARGV[9]), tonumber(ARGV[10]), tonumber(ARGV[11])
if redis.call('GETRANGE', key, 0, ${HEAD_BYTES - 1}) ~= expected then return { redis.call('GET', key) } end
redis.call('SET', key, record, 'PX', ttl)

local function addUsage(tag, records, growth)
  redis.call('HINCRBY', sizes, 'all', growth)
  redis.call('ZINCRBY', bytes, growth, tag)
  if tonumber(redis.call('ZINCRBY', counts, records, tag)) > 0 then return end
  redis.call('ZREM', counts, tag)
  redis.call('ZREM', bytes, tag)
end

local function remove(old)
  local tag, oldName = string.match(old, '(.*):(.*)')
  redis.call('UNLINK', base .. oldName)
  redis.call('ZREM', used, old)
  redis.call('ZREM', usedBy(tag), old)
  local oldSize = redis.call('HGET', sizes, old)
  if redis.call('HDEL', sizes, old) == 1 then addUsage(tag, -1, 0 - oldSize) end
end

-- False if the list is empty, as it is when the server has evicted it.
local function removeOldest(list)
  local oldest = redis.call('ZRANGE', list, 0, 0)[1]
  if oldest then remove(oldest) end
  return oldest ~= nil
end

local function held(list) return tonumber(redis.call('ZSCORE', list, owner)) or 0 end

local function removeFromLargest(list)
  local largest = redis.call('ZREVRANGE', list, 0, 0, 'WITHSCORES')
  return (tonumber(largest[2]) or 0) > 1 and removeOldest(usedBy(largest[1])) or removeOldest(used)
end

local before = redis.call('HGET', sizes, entry)
redis.call('HSET', sizes, entry, size)
addUsage(owner, before and 0 or 1, size - (before or 0))
touch()

for _, old in ipairs(redis.call('ZRANGEBYSCORE', used, '-inf', now - ttl * 1000)) do remove(old) end
while (held(counts) > eachCount or held(bytes) > eachBytes) and removeOldest(usedBy(owner)) do end
while redis.call('ZCARD', used) > allCount and removeFromLargest(counts) do end
while tonumber(redis.call('HGET', sizes, 'all')) > allBytes and removeFromLargest(bytes) do end
return redis.call('EXISTS', key)
`;

export const SCRIPTS = { readRecord: { lua: READ, numberOfKeys: 1 }, writeRecord: { lua: WRITE, numberOfKeys: 1 } };

type Argument = string | number | Buffer;

/** The methods that the client makes of `SCRIPTS`. */
export interface ScriptCommands {
  readRecordBuffer(...args: Argument[]): Promise<Buffer | null>;
  writeRecordBuffer(...args: Argument[]): Promise<0 | 1 | [stored: Buffer | null]>;
}

/** The arguments with which both scripts begin. */
export function recordArguments({ kind, name }: Place, ownerTag: string, { minutes }: Retention): Argument[] {
  const base = `${PREFIX}${kind}:`;
  return [base + name, base, ownerTag, name, Math.round(minutes * 60_000)];
}
