import { type AuthParameters, type OAuthToken, PosternError } from '@postern/runner/model';
import * as z from 'zod';
import { parseJson } from '../files/json';

const VERSION = 1;

export interface StoredLogin {
  /** The authorization server, by the URL that the source gives for it. */
  server: string;
  /** The client id that the source gives, if it gives one. */
  savedClientId?: string;
  /** The only origins to which the token is sent. */
  origins: string[];
  /** What was signed in to, as an absolute path or a URL without credentials. */
  source: string;
  /** The other options that it takes to sign in again. None is a secret. */
  options: [name: string, value: string][];
  /** Who signed in, if the server said. */
  user?: string;
  scope?: string;
  /** What the refresh grant needs, as the parameters of OAuth 2 auth. */
  client: AuthParameters;
  /** Absent once the server has refused to renew it. */
  token?: OAuthToken;
}

// Loose, so that fields which a later release adds survive a refresh by this one.
const login = z.looseObject({
  server: z.string(),
  savedClientId: z.string().optional(),
  origins: z.array(z.string()),
  source: z.string(),
  options: z.array(z.tuple([z.string(), z.string()])),
  user: z.string().optional(),
  scope: z.string().optional(),
  client: z.record(z.string(), z.string()),
  token: z
    .looseObject({ access: z.string(), refresh: z.string().optional(), fetchedAt: z.number(), renewAt: z.number() })
    .optional(),
}) satisfies z.ZodType<StoredLogin>;

const file = z.object({ version: z.literal(VERSION), logins: z.array(login) });

export async function parseLogins(text: string, path: string): Promise<StoredLogin[]> {
  if (!text.trim()) return [];
  const content = await parseJson(text.trim(), path).catch(() => undefined);
  const parsed = file.safeParse(content);
  if (parsed.success) return parsed.data.logins;
  const isNewer = z.object({ version: z.number().gt(VERSION) }).safeParse(content).success;
  throw new PosternError(
    'malformed_file',
    isNewer
      ? `${path} was written by a newer Postern. Use that one, or delete the file and sign in again.`
      : `${path} is not a file of logins. Delete it and sign in again.`,
  );
}

export const formatLogins = (logins: StoredLogin[]) => `${JSON.stringify({ version: VERSION, logins }, null, 2)}\n`;
