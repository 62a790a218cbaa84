import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type ClientCertificate, PosternError } from '@postern/runner/model';
import * as z from 'zod';
import { fieldsOf, flag, keyword, listOf, optionalText, readFields, text } from '../files/fields';
import { given, givenText } from '../files/given';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import { readBytes } from '../files/read';
import { isRecord } from '../files/values';

/** Such as `https://*.example.com:8443/*`. */
const PATTERN = /^(?:([a-z*+]+):\/\/)?(\*|(?:\*\.)?[^\s/:*]+|\[[\da-f:.]+\])(?::(\d+|\*))?(?:\/.*)?$/;

const file = fieldsOf({ src: text }, (src) => ({ src }));

const entries = listOf(
  z.object({
    matches: listOf(
      // Postman's SDK writes each as `{ pattern }`.
      z
        .preprocess((match) => (isRecord(match) ? match.pattern : match), keyword)
        .transform((pattern) => (pattern === '<all_urls>' ? '*:*' : pattern))
        .refine((pattern) => PATTERN.test(pattern), 'expected a pattern such as https://api.example.com/*'),
    ),
    key: file,
    cert: file,
    pfx: file,
    passphrase: optionalText,
    disabled: flag,
  }),
);

/** The path of a pattern does not count, because a certificate is shown before any path is sent. */
function serversOf(pattern: string): Pick<ClientCertificate, 'host' | 'port'>[] {
  const [, schemes = '*', host, port = '443'] = PATTERN.exec(pattern) ?? [];
  if (!/\*|https/.test(schemes)) return [];
  return [{ host: host === '*' ? undefined : host, port: port === '*' ? undefined : Number(port) }];
}

export async function readList(path: string, folder: string): Promise<ClientCertificate[]> {
  const list = given(path, {});
  const saved = readFields(entries, await parseJsonOrYaml(await givenText(list, {}), list.label), list.label);
  const read = (src: string) => {
    const places = [folder, dirname(list.label)].map((start) => resolve(start, src));
    return readBytes(places.find(existsSync) ?? resolve(folder, src));
  };
  const certificates: ClientCertificate[] = [];
  for (const [index, { matches, key, cert, pfx, passphrase, disabled }] of saved.entries()) {
    if (disabled) continue;
    if (!cert.src && !pfx.src) {
      throw new PosternError(
        'invalid_file',
        `Entry ${index + 1} of ${list.label} has no certificate. Give it "cert" and "key", or "pfx", each with a "src".`,
      );
    }
    const files = cert.src
      ? { cert: await read(cert.src), key: await read(key.src || cert.src) }
      : { pfx: await read(pfx.src) };
    certificates.push(...matches.flatMap(serversOf).map((server) => ({ ...server, ...files, passphrase })));
  }
  return certificates;
}
