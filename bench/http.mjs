// Streamable HTTP under load: 64 clients make 20,000 calls, beside a bare SDK server that makes the same request,
// and beside the same server checking each client's OAuth token.
import { startApi } from './support/api.mjs';
import { connect, itemStore, NEW, OLD, startServer } from './support/http.mjs';
import { startIssuer } from './support/issuer.mjs';
import { fromRoot, interleaved, POSTERN, residentBytes, timed } from './support/measure.mjs';
import { mib, report } from './support/report.mjs';

const [CLIENTS, ROUNDS, CALLS_A_ROUND] = [64, 10, 2000];
const PUBLIC_URL = 'https://mcp.bench.test/mcp';

/** Gives a function that makes one round of calls, and gives their number per second. */
async function load({ origin }, revision, issuer) {
  const clients = await Promise.all(
    Array.from({ length: CLIENTS }, async (_, index) =>
      connect(origin, 'get_item', { revision, token: await issuer?.tokenFor(`user-${index}`) }),
    ),
  );
  return async () => {
    let left = CALLS_A_ROUND;
    const work = async (call) => {
      while (left > 0) {
        const id = left--;
        const text = await call({ id });
        if (!text.includes(`/items/${id}\\"`)) throw new Error(`A call got another's answer: ${text}`);
      }
    };
    return (1000 * CALLS_A_ROUND) / (await timed(() => Promise.all(clients.map(work))));
  };
}

export default async function () {
  const api = await startApi();
  const issuer = await startIssuer(PUBLIC_URL);
  const serving = [POSTERN, '-t', 'http', '-p', '0', '-s', itemStore(api)];
  const postern = await startServer(serving);
  const checking = await startServer([...serving, '--oauth-issuer', issuer.url, '--public-url', PUBLIC_URL]);
  const bare = await startServer([fromRoot('bench/support/bare-http-server.mjs'), api.url]);
  const unit = (rate) => `${rate.toFixed(0)} calls/s`;
  const reportRate = (revision, rates) =>
    report(`HTTP, ${CLIENTS} clients of MCP ${revision}`, { ...rates, peer: 'a bare SDK server', unit, atLeast: 0.8 });
  try {
    const ourRound = await load(postern, NEW);
    const memory = [];
    const rates = await interleaved(ROUNDS, {
      ours: () => ourRound().finally(() => memory.push(residentBytes(postern.pid))),
      theirs: await load(bare, NEW),
      checked: await load(checking, NEW, issuer),
    });
    reportRate(NEW, rates);
    report('the same, checking OAuth tokens', {
      ours: rates.checked,
      theirs: rates.ours,
      peer: 'without',
      unit,
      atLeast: 0.9,
    });
    const [theirs, ours] = [memory.slice(0, ROUNDS / 2), memory.slice(ROUNDS / 2)].map((half) => Math.max(...half));
    report('its memory in the second 10,000 calls', { ours, theirs, peer: 'the first', unit: mib, atMost: 1.2 });
    reportRate(OLD, await interleaved(ROUNDS, { ours: await load(postern, OLD), theirs: await load(bare, OLD) }));
  } finally {
    for (const each of [postern, checking, bare, issuer, api]) each.stop();
  }
}
