import { readFile } from 'node:fs/promises';
import type { RunnerOptions } from '@postern/runner';
import { type ClientCertificate, type NetworkSettings, PosternError } from '@postern/runner/model';
import type { CommonOptions } from './options';
import { MIB } from './ranges';

/** What the options say of the network and the limits. */
export async function runnerOptions(options: CommonOptions): Promise<RunnerOptions> {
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
      clientCertificates: await clientCertificate(options),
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
  try {
    (await import('node:tls')).createSecureContext(certificate);
  } catch (error) {
    const reason = (error as Error & { reason?: string }).reason ?? (error as Error).message;
    throw new PosternError(
      'invalid_option',
      `The client certificate cannot be used (${reason}). Check ‹sslClientCert›, ‹sslClientKey› and ‹sslClientPassphrase›.`,
    );
  }
  return [certificate];
}

async function readOptionFile(setting: string, path?: string): Promise<Buffer | undefined> {
  if (path === undefined) return undefined;
  return readFile(path).catch(({ code }) => {
    throw new PosternError('file_unreadable', `${path} cannot be read (${code}). Check the path given to ${setting}.`);
  });
}
