import { X509Certificate } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import { type ClientCertificate, PosternError } from '@postern/runner/model';
import * as z from 'zod';
import { flag, keyword, listOf, number, readFields, text } from '../files/fields';
import { parseJson } from '../files/json';
import { decodeText, readBytes } from '../files/read';

/** Gives what `read` gives, or else notes that `subject` is not used, and why. */
export type TryRead = <T>(subject: string, read: () => Promise<T>) => Promise<T | undefined>;

const authority = z.object({ enabled: flag, path: text });
const clientCertificate = z.object({
  enabled: flag,
  host: keyword,
  port: number,
  certType: keyword,
  certPath: text,
  certPassword: text,
  keyPath: text,
  keyPassword: text,
});

/** The trusted certificates of the settings file, as PEM. */
export function readAuthorities(json: string, file: string, attempt: TryRead): Promise<string[]> {
  return readEnabled('trusted certificate', { json, file, attempt }, authority, async ({ path }, read) => {
    const bytes = await read(path);
    const pem = decodeText(bytes);
    try {
      const first = new X509Certificate(bytes);
      return pem.includes('-----BEGIN') ? pem : first.toString();
    } catch {
      throw new PosternError('invalid_file', `${path} is not an X.509 certificate. Export a key store's as PEM.`);
    }
  });
}

export function readClientCertificates(json: string, file: string, attempt: TryRead): Promise<ClientCertificate[]> {
  return readEnabled('client certificate', { json, file, attempt }, clientCertificate, async (entry, read) => {
    const { certPath, keyPath, certPassword, keyPassword } = entry;
    const match = { host: entry.host, port: entry.port || undefined };
    if (!match.host) throw new PosternError('invalid_file', `${certPath} is for no host. Give it one in ${file}.`);
    if (/\.jks$/i.test(certPath))
      throw new PosternError('invalid_file', `${certPath} is a Java key store. Export it as PFX.`);
    if (entry.certType !== 'pem') return { ...match, pfx: await read(certPath), passphrase: certPassword };
    return { ...match, cert: await read(certPath), key: await read(keyPath || certPath), passphrase: keyPassword };
  });
}

/** Converts the enabled entries of a list. One that fails is reported, and costs only itself. */
async function readEnabled<Entry extends { enabled?: boolean }, T>(
  subject: string,
  { json, file, attempt }: { json: string; file: string; attempt: TryRead },
  schema: z.ZodType<Entry>,
  convert: (entry: Entry, read: (path: string) => Promise<Uint8Array>) => Promise<T>,
): Promise<T[]> {
  const read = (path: string) => readBytes(resolve(dirname(file), path.trim()));
  const list = await attempt(`${subject} list`, async () =>
    readFields(listOf(schema), await parseJson(json, file), file),
  );
  const enabled = (list ?? []).filter((entry) => entry.enabled !== false);
  const converted = await Promise.all(enabled.map((entry) => attempt(subject, () => convert(entry, read))));
  return converted.filter((value) => value !== undefined);
}
