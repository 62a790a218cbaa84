import { createHash, randomBytes } from 'node:crypto';
import { type Message, setHeader } from '../http/message';
import type { Auth, AuthParameters } from '../model/auth';
import { PosternError } from '../model/error';
import type { Header } from '../model/message';

const HASHES: Record<string, string> = { MD5: 'md5', 'SHA-256': 'sha256', 'SHA-512-256': 'sha512-256' };

const hashOf = (algorithm = 'MD5') => HASHES[algorithm.toUpperCase().replace(/-SESS$/, '')];

export const quote = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;

/** One header may hold several challenges, of any scheme. */
function digestChallenges(headers: Header[]): AuthParameters[] {
  const text = headers.flatMap(([name, value]) => (name.toLowerCase() === 'www-authenticate' ? value : [])).join(', ');
  const challenges: AuthParameters[] = [];
  let current: AuthParameters = {};
  for (const [, name = '', quoted, bare] of text.matchAll(/([\w-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?/g)) {
    const value = quoted?.replace(/\\(.)/g, '$1') ?? bare;
    if (value !== undefined) current[name.toLowerCase()] = value;
    else current = {};
    if (value === undefined && name.toLowerCase() === 'digest') challenges.push(current);
  }
  return challenges;
}

/** RFC 7616, for one exchange. */
export class Digest {
  #challenge: AuthParameters | undefined;
  #answered = 0;
  #count = 0;

  constructor(private readonly auth: Extract<Auth, { type: 'digest' }>) {
    if (auth.parameters?.realm && auth.parameters.nonce) this.#challenge = auth.parameters;
  }

  /** Takes up a challenge: the first, and one more if the server calls the nonce stale. */
  accept(headers: Header[]): boolean {
    const challenge = digestChallenges(headers).find(({ nonce, algorithm }) => nonce && hashOf(algorithm));
    if (!challenge || this.auth.parameters?.disableRetryRequest === 'true') return false;
    if (this.#answered >= (challenge.stale?.toLowerCase() === 'true' ? 2 : 1)) return false;
    this.#answered++;
    this.#count = 0;
    this.#challenge = challenge;
    return true;
  }

  sign(message: Message): void {
    if (!this.#challenge) return;
    const { username, password } = this.auth;
    const { realm = '', nonce = '', opaque, clientNonce, nonceCount } = this.#challenge;
    const algorithm = this.#challenge.algorithm || 'MD5';
    const hashName = hashOf(algorithm);
    if (!hashName)
      throw new PosternError(
        'unsupported_auth',
        `The Digest algorithm ${algorithm} is not supported. Use MD5, SHA-256 or SHA-512-256.`,
      );
    const hash = (data: string | Uint8Array) => createHash(hashName).update(data).digest('hex');

    const offered = this.#challenge.qop?.split(',').map((qop) => qop.trim()) ?? [];
    const qop = ['auth', 'auth-int'].find((kind) => offered.includes(kind));
    const cnonce = clientNonce || randomBytes(8).toString('hex');
    const nc = nonceCount || (++this.#count).toString(16).padStart(8, '0');
    const uri = message.target.pathAndQuery;
    const isSession = /-sess$/i.test(algorithm);

    const user = hash(`${username}:${realm}:${password}`);
    const a1 = isSession ? hash(`${user}:${nonce}:${cnonce}`) : user;
    const a2 = hash(`${message.method}:${uri}${qop === 'auth-int' ? `:${hash(message.body?.bytes ?? '')}` : ''}`);
    const response = hash([a1, nonce, ...(qop ? [nc, cnonce, qop] : []), a2].join(':'));
    const fields = [
      `username=${quote(username)}, realm=${quote(realm)}, nonce=${quote(nonce)}, uri=${quote(uri)}, algorithm=${algorithm}`,
      qop && `qop=${qop}, nc=${nc}`,
      (qop || isSession) && `cnonce=${quote(cnonce)}`,
      `response=${quote(response)}`,
      opaque && `opaque=${quote(opaque)}`,
    ];
    setHeader(message, 'Authorization', `Digest ${fields.filter(Boolean).join(', ')}`);
  }
}
