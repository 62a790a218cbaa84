import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Command, Redis, ReplyError } from 'iovalkey';
import { StateError } from '../store';
import type { Address } from './address';
import { SCRIPTS, type ScriptCommands } from './scripts';

export type Client = Redis & ScriptCommands;

/** A server that owes an answer and sends nothing for this long counts as down. */
const MAX_SILENCE_MS = 2000;
/** Silence is counted in ticks, so that a pause of this process is not held against the server. */
const TICK_MS = 250;
/** The time allowed for what is still being sent. */
const UPLOAD_BYTES_PER_MS = 10_000;
const RETRY_MS = 500;
const KEEP_ALIVE_MS = 30_000;
const SILENT = 'does not answer';

/** By the first word of the server's error. The rest is never shown, because it may quote a command and its password. */
const REFUSALS: Record<string, string | undefined> = {
  NOAUTH: 'wants a password',
  WRONGPASS: 'refuses the user or the password',
  NOPERM: 'does not let this user run scripts on the keys postern:*',
  OOM: 'is out of memory',
  READONLY: 'is a read-only replica',
  LOADING: 'is still loading its data',
  MOVED: 'is one of a cluster, which is not supported',
};

function faultOf({ code }: NodeJS.ErrnoException): string {
  if (!code) return 'does not speak the protocol of Valkey and Redis';
  const isUnknownCa = /SELF_SIGNED|UNABLE_TO_(GET|VERIFY)/.test(code);
  return isUnknownCa ? `has a certificate (${code}) that needs ‹sslExtraCaCerts›` : `cannot be reached (${code})`;
}

function refusalOf({ message }: Error): string {
  if (message.includes('DB index')) return 'has no database of that number';
  if (/^ERR.*\bAUTH\b/i.test(message)) return 'takes no password';
  const [word = 'ERR'] = /^[A-Z]+\b/.exec(message) ?? [];
  return REFUSALS[word] ?? `refuses a command (${word})`;
}

/** One socket, from the attempt to open it to its end. */
class Link {
  readonly client: Client;
  /** Why it ended. */
  fault?: string;
  #waiting = 0;
  #silence = { ms: 0, bytesRead: 0 };
  readonly #ticks = setInterval(() => this.#checkSilence(), TICK_MS).unref();

  constructor({ host, port, isSecure }: Address, tls: ConnectionOptions) {
    this.client = new Redis({
      ...{ host, port, family: 0, keepAlive: KEEP_ALIVE_MS, scripts: SCRIPTS },
      tls: isSecure ? { ...tls, servername: isIP(host) ? undefined : host } : undefined,
      // The client neither waits, repeats nor connects again: a command that was cut off may have taken effect.
      ...{ lazyConnect: true, enableOfflineQueue: false, enableReadyCheck: false, retryStrategy: () => null },
    }) as Client;
    this.client.on('error', (error) => this.end(faultOf(error)));
    this.client.on('end', () => this.end('closed the connection'));
  }

  /** Fails with the reason as its message. */
  async use<Reply>(send: (client: Client) => Promise<Reply>): Promise<Reply> {
    if (this.#waiting++ === 0) this.#silence.ms = 0;
    try {
      return await send(this.client);
    } catch (error) {
      if (!(error instanceof ReplyError)) throw new Error(this.end('closed the connection'));
      const reason = refusalOf(error as Error);
      // After a failover, the same name leads to the new primary.
      if (reason === REFUSALS.READONLY) this.end(reason);
      throw new Error(reason);
    } finally {
      this.#waiting--;
    }
  }

  end(reason: string): string {
    this.fault ??= reason;
    clearInterval(this.#ticks);
    if (this.client.stream) this.client.stream.destroy();
    else this.client.disconnect();
    return this.fault;
  }

  #checkSilence(): void {
    const { bytesRead = 0, writableLength = 0 } = this.client.stream ?? {};
    const isSilent = this.#waiting > 0 && bytesRead === this.#silence.bytesRead;
    this.#silence = { ms: isSilent ? this.#silence.ms + TICK_MS : 0, bytesRead };
    if (this.#silence.ms >= MAX_SILENCE_MS + writableLength / UPLOAD_BYTES_PER_MS) this.end(SILENT);
  }
}

/** With `DEBUG` set the client logs each command's arguments, so this command shows none. */
function signIn(client: Client, { username, password }: Address): Promise<unknown> {
  const real = new Command('auth', [username, password].filter(Boolean));
  const shown = Object.assign(new Command('auth'), { toWritable: real.toWritable.bind(real) });
  return client.sendCommand(shown) as Promise<unknown>;
}

/** The way to the state server. It connects again by itself, and no command waits long for it. */
export class Connection {
  #link?: Link;
  #opened?: Promise<Link>;
  /** Why the last attempt failed, until one succeeds. `isSlow` if it took a while to find that out. */
  #outage?: { reason: string; isSlow: boolean };
  #retry?: NodeJS.Timeout;
  #isClosed = false;

  constructor(
    private readonly address: Address,
    private readonly tls: ConnectionOptions,
    private readonly warn: (message: string) => void,
  ) {
    this.#keepTrying();
  }

  async send<Reply>(command: (client: Client) => Promise<Reply>): Promise<Reply> {
    try {
      if (this.#isClosed) throw new Error('is no longer connected');
      if (this.#outage?.isSlow) throw new Error(this.#outage.reason);
      return await (await this.#open()).use(command);
    } catch (error) {
      if (this.#link?.fault === SILENT) this.#lose(SILENT, true);
      throw new StateError(
        'state_unavailable',
        `${this.#describe((error as Error).message)}. Try again shortly, or tell the operator.`,
      );
    }
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    this.#link?.end('is no longer connected');
  }

  #open(): Promise<Link> {
    if (!this.#opened || this.#link?.fault) this.#opened = this.#connect();
    return this.#opened;
  }

  async #connect(): Promise<Link> {
    const { address } = this;
    const link = new Link(address, this.tls);
    this.#link = link;
    const startedAt = performance.now();
    try {
      await link.use(async (client) => {
        await client.connect();
        if (address.username || address.password) await signIn(client, address);
        if (address.database) await client.select(address.database);
        await client.ping();
      });
    } catch (error) {
      this.#lose(link.end((error as Error).message), performance.now() - startedAt > TICK_MS);
      throw error;
    }
    if (this.#outage) this.warn(`${this.#describe('answers again')}.`);
    this.#outage = undefined;
    return link;
  }

  #lose(reason: string, isSlow: boolean): void {
    if (this.#isClosed) return;
    if (this.#outage?.reason !== reason)
      this.warn(`${this.#describe(reason)}. Calls that need it fail until it is back.`);
    this.#outage = { reason, isSlow };
    this.#retry ??= setTimeout(() => this.#keepTrying(), isSlow ? 0 : RETRY_MS).unref();
  }

  #keepTrying(): void {
    this.#retry = undefined;
    // An attempt that fails plans the next.
    this.#open().catch(() => {});
  }

  #describe(reason: string): string {
    return `The state server at ${this.address.name} ${reason}`;
  }
}
