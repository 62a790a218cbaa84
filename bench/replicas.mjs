// Sessions in Valkey: what a call in one costs beside a call in memory, and whether a replica's death loses a change.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { startApi } from './support/api.mjs';
import { connect, itemStore, startServer } from './support/http.mjs';
import { interleaved, POSTERN, residentBytes, timed } from './support/measure.mjs';
import { mib, report } from './support/report.mjs';

const [CLIENTS, CLIENTS_A_SESSION, CALLS] = [64, 4, 20_000];
const [ROUNDS, CALLS_A_ROUND] = [11, 192];
/** The path that the API was asked for. */
const PATH = "split(url, '?')[0]";

async function startValkey() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const child = spawn('valkey-server', ['--bind', '127.0.0.1', '--port', port, '--save', '']);
  await once(child, 'spawn');
  await new Promise((resolve) => child.stdout.on('data', (log) => log.includes('Ready to accept') && resolve()));
  return { url: `redis://127.0.0.1:${port}`, pid: child.pid, stop: () => child.kill('SIGKILL') };
}

const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));
const getItem = (args, more) => ({ name: 'get_item', arguments: args, ...more });

async function newSession(call) {
  const text = await call(getItem({ id: 0 }, { session: 'new', capture: { last: PATH } }));
  return /"session":"([^"]+)"/.exec(text)[1];
}

/** Gives a function that makes one round of calls, each client in its own session, and gives the time for one. */
async function load({ origin }, clientCount, capture) {
  const clients = await times(clientCount, async () => {
    const call = await connect(origin, 'call_api');
    return { call, session: await newSession(call) };
  });
  let id = 0;
  return async () => {
    const end = id + CALLS_A_ROUND;
    const work = async ({ call, session }) => {
      while (id < end) await call(getItem({ id: ++id, after: '{{last}}' }, { session, capture }));
    };
    return (await timed(() => Promise.all(clients.map(work)))) / CALLS_A_ROUND;
  };
}

async function compareCosts(shared, alone) {
  for (const [clients, who] of [
    [1, 'one client'],
    [CLIENTS, `${CLIENTS} clients`],
  ]) {
    for (const [capture, verb] of [
      [undefined, 'reads'],
      [{ last: PATH }, 'changes'],
    ]) {
      const [ours, theirs] = [await load(shared, clients, capture), await load(alone, clients, capture)];
      const costs = await interleaved(ROUNDS, { ours, theirs });
      report(`A call that ${verb} a session in Valkey, ${who}`, { ...costs, peer: 'in memory', atMost: 1.5 });
    }
  }
}

/**
 * Clients take turns between the replicas. Each call changes the client's variable in a session that others share, and
 * sends the value that it had, which must be the last that was acknowledged, or that of a call which the kill cut off.
 */
async function killOne([survivor, victim], valkey) {
  const first = await connect(survivor.origin, 'call_api');
  const sessions = [];
  while (sessions.length < CLIENTS / CLIENTS_A_SESSION) sessions.push(await newSession(first));
  const memory = [];
  let [started, lost, cutOff] = [0, 0, 0];

  await times(CLIENTS, async (index) => {
    const calls = [await connect(survivor.origin, 'call_api'), await connect(victim.origin, 'call_api')];
    const [session, name] = [sessions[index % sessions.length], `client${index}`];
    let expected = [];
    for (let turn = index; started < CALLS; turn++) {
      const id = ++started;
      const call = calls[id > CALLS / 2 ? 0 : turn % 2];
      if (id === CALLS / 2) victim.stop();
      if (id % 1000 === 0) memory.push(residentBytes(survivor.pid) + residentBytes(valkey.pid));
      try {
        const text = await call(getItem({ id, after: `{{${name}}}` }, { session, capture: { [name]: PATH } }));
        if (expected.length > 0 && !expected.includes(Number(/after=%2Fitems%2F(\d+)/.exec(text)?.[1]))) lost++;
        expected = [id];
      } catch (error) {
        if (call === calls[0] || started < CALLS / 2) throw error;
        expected.push(id);
        cutOff++;
      }
    }
  });

  const title = `${CLIENTS} clients, ${CALLS.toLocaleString('en')} calls, one of two replicas killed: changes lost`;
  console.log(`| ${title} | ${lost} | calls that the kill cut off: ${cutOff} | | 0, ${lost ? 'MISSED' : 'met'} |`);
  const [theirs, ours] = [memory.slice(10, 15), memory.slice(15)].map((part) => Math.max(...part));
  const unit = mib;
  report('the other and Valkey in the last 5,000 calls', { ours, theirs, peer: 'the 5,000 before', unit, atMost: 1.2 });
}

export default async function () {
  const valkey = await startValkey().catch(() => {});
  if (!valkey) return console.error('Skipped: valkey-server is not installed. .ci/install provides it.');
  const api = await startApi();
  const serving = [POSTERN, '-t', 'http', '-p', '0', '-s', itemStore(api)];
  const sharing = [...serving, '--state', valkey.url, '--state-key', randomBytes(32).toString('hex')];
  const servers = await Promise.all([serving, sharing, sharing, sharing].map(startServer));
  try {
    await compareCosts(servers[1], servers[0]);
    await killOne(servers.slice(2), valkey);
  } finally {
    for (const each of [...servers, valkey, api]) each.stop();
  }
}
