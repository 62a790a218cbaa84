import { readFile } from 'node:fs/promises';
import type { RunnerOptions } from '@postern/runner';
import { type ClientCertificate, type NetworkSettings, PosternError } from '@postern/runner/model';
import { readCertificateList } from '@postern/store';
import type { CommonOptions } from './options';
import { MIB } from './ranges';

/** What the options say of the network and the limits. */
export async function runnerOptions(options: CommonOptions & { workingDir?: string }): Promise<RunnerOptions> {
  const extraCa = await readOptionFile('‹sslExtraCaCerts›', options.sslExtraCaCerts);
  if (extraCa && !extraCa.includes('-----BEGIN')) {
    throw new PosternError(
      'invalid_option',
      `${options.sslExtraCaCerts} holds no PEM certificate. Check ‹sslExtraCaCerts›.`,
    );
  }
  return {
    network: {
      timeoutMs: options.timeoutRequest,
      verifyTls: options.insecure ? false : undefined,
      extraCaCerts: extraCa && [extraCa.toString()],
      followRedirects: options.ignoreRedirects ? false : undefined,
      clientCertificates: [
        ...(await listedCertificates(options.sslClientCertList, options.workingDir)),
        ...(await clientCertificate(options)),
      ],
    },
    limits: {
      scriptTimeoutMs: options.timeoutScript,
      scriptMemoryBytes: options.maxScriptMemory && options.maxScriptMemory * MIB,
      downloadBytes: options.maxDownloadBytes,
      redirects: options.maxRedirects,
      executions: options.maxExecutions,
    },
  };
}

/** An option beats a saved setting. */
export function withSavedSettings({ network = {}, limits }: RunnerOptions, saved: NetworkSettings): RunnerOptions {
  return {
    limits,
    network: {
      ...saved,
      timeoutMs: network.timeoutMs ?? saved.timeoutMs,
      verifyTls: network.verifyTls ?? saved.verifyTls,
      followRedirects: network.followRedirects ?? saved.followRedirects,
      extraCaCerts: [...(network.extraCaCerts ?? []), ...(saved.extraCaCerts ?? [])],
      clientCertificates: [...(network.clientCertificates ?? []), ...(saved.clientCertificates ?? [])],
    },
  };
}

async function clientCertificate(options: CommonOptions): Promise<ClientCertificate[]> {
  const cert = await readOptionFile('‹sslClientCert›', options.sslClientCert);
  const key = await readOptionFile('‹sslClientKey›', options.sslClientKey);
  if (!cert && key) throw new PosternError('invalid_option', '‹sslClientKey› needs ‹sslClientCert›. Give both.');
  if (!cert) return [];
  const files = cert.includes('-----BEGIN') ? { cert, key: key ?? cert } : { pfx: cert };
  const certificate = { ...files, passphrase: options.sslClientPassphrase };
  await checkUsable(certificate, '‹sslClientCert›, ‹sslClientKey› and ‹sslClientPassphrase›');
  return [certificate];
}

async function listedCertificates(list?: string, folder?: string): Promise<ClientCertificate[]> {
  const certificates = list === undefined ? [] : await readCertificateList(list, folder);
  for (const { host = '*', ...files } of certificates) await checkUsable(files, `the entry for ${host} in ${list}`);
  return certificates;
}

/** OpenSSL's words for the usual mistakes. */
const PLAIN_REASONS = new Map([
  ['bad decrypt', 'the passphrase is missing or wrong'],
  ['mac verify failure', 'the passphrase is missing or wrong'],
  ['Unsupported PKCS12 PFX data', 'its cipher is too old for Node: export it again with AES'],
]);

async function checkUsable({ cert, key, pfx, passphrase }: ClientCertificate, place: string): Promise<void> {
  const { createSecureContext } = await import('node:tls');
  const bytes = (file?: Uint8Array) => file && Buffer.from(file);
  try {
    createSecureContext({ cert: bytes(cert), key: bytes(key), pfx: bytes(pfx), passphrase });
  } catch (error) {
    const fault = (error as Error & { reason?: string }).reason ?? (error as Error).message;
    const lacksKey = key && !Buffer.from(key).includes('PRIVATE KEY');
    const reason = lacksKey ? 'there is no private key in PEM' : (PLAIN_REASONS.get(fault) ?? fault);
    throw new PosternError('invalid_option', `The client certificate cannot be used (${reason}). Check ${place}.`);
  }
}

async function readOptionFile(setting: string, path?: string): Promise<Buffer | undefined> {
  if (path === undefined) return undefined;
  return readFile(path).catch(({ code }) => {
    throw new PosternError('file_unreadable', `${path} cannot be read (${code}). Check the path given to ${setting}.`);
  });
}
