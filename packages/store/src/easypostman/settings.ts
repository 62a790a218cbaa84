import { join } from 'node:path';
import { type NetworkSettings, PosternError, type ProxySettings } from '@postern/runner/model';
import { parse } from 'dot-properties';
import { ifExists, readText } from '../files/read';
import { withoutUndefined } from '../files/values';
import type { TryRead } from './certificates';

export interface AppSettings extends NetworkSettings {
  /** What the files state and Postern cannot honour. */
  warnings: string[];
}

type Properties = Record<string, string | undefined>;

export async function readSettings(dataRoot: string): Promise<AppSettings> {
  const warnings: string[] = [];
  const attempt: TryRead = (subject, read) =>
    read().catch((error) => {
      if (!(error instanceof PosternError)) throw error;
      warnings.push(`EasyPostman's ${subject} is not used: ${error.message}`);
      return undefined;
    });
  const textOf = (file: string) => attempt('configuration', () => ifExists(readText(file)));

  const settingsFile = join(dataRoot, 'easy_postman_settings.properties');
  const properties = parse((await textOf(settingsFile)) ?? '') as Properties;
  const trusted = isOn(properties.custom_trust_material_enabled) ? properties.custom_trust_material_entries : undefined;
  const certificatesFile = join(dataRoot, 'client_certificates.json');
  const certificates = await textOf(certificatesFile);
  const tls = trusted || certificates ? await import('./certificates') : undefined;

  const settings: NetworkSettings = {
    // The application writes 0 for "not set".
    timeoutMs: Number(properties.request_timeout) > 0 ? Number(properties.request_timeout) : undefined,
    followRedirects: isOn(properties.follow_redirects),
    verifyTls: isOn(properties.ssl_verification_enabled),
    proxy: await attempt('proxy', async () => readProxy(properties)),
    extraCaCerts: trusted ? await tls?.readAuthorities(trusted, settingsFile, attempt) : undefined,
    clientCertificates: certificates
      ? await tls?.readClientCertificates(certificates, certificatesFile, attempt)
      : undefined,
  };
  return { ...withoutUndefined(settings), warnings };
}

function isOn(value?: string): boolean | undefined {
  return value?.trim() ? value.trim().toLowerCase() === 'true' : undefined;
}

/** The `SYSTEM` mode is left to `HTTP_PROXY` and its kin. */
function readProxy(properties: Properties): ProxySettings | undefined {
  const setting = (name: string) => properties[`proxy_${name}`]?.trim() ?? '';
  const host = setting('host').replace(/"|\w+:\/\/|\/$/g, '');
  if (!host || setting('mode').toUpperCase() === 'SYSTEM') return undefined;

  const scheme = setting('type').toUpperCase() === 'SOCKS' ? 'socks5' : 'http';
  // Half of a surrogate pair, which `\u` can write, does not survive the buffer. It would make the encoder throw.
  const encode = (text: string) => encodeURIComponent(Buffer.from(text).toString());
  const login = [setting('username'), properties.proxy_password ?? ''].map(encode).join(':');
  const address = `${/^[^[].*:.*:/.test(host) ? `[${host}]` : host}:${setting('port') || 8080}`;
  const url = `${scheme}://${setting('username') && `${login}@`}${address}`;
  if (!URL.canParse(url)) throw new PosternError('invalid_file', 'proxy_host and proxy_port do not make an address.');

  const unverified = isOn(setting('ssl_verification_disabled'));
  return {
    url,
    enabled: isOn(setting('enabled')) ?? false,
    ...(unverified !== undefined && { verifyTls: !unverified }),
  };
}
