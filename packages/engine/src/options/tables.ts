import * as z from 'zod';
import { isHostPattern } from '../policy/hosts';
import { parseAuthVariables } from './auth-syntax';
import { checkOptions, type OptionTable, tidyKeys } from './check';
import { isHeaderName } from './header-syntax';
import { type CommonOptions, LOG_LEVELS, type LogSink, type Plugin, type Settings } from './options';
import { RANGES } from './ranges';
import { byName, callback, choice, flag, integer, isObject, listOf, pairs, source, text, texts, url } from './values';

export const HOST_RULE = 'must be a host, such as api.example.com, *.example.com or localhost:8080';

const hosts = () => listOf(text().refine(isHostPattern, HOST_RULE));

export const COMMON_OPTIONS: OptionTable<CommonOptions> = {
  plugin: () => listOf(z.union([z.string(), z.custom<Plugin>(isObject)], 'must be a path or { formats }')),
  dataDir: text,
  secrets: text,
  passEnv: texts,
  redact: texts,
  reveal: texts,
  readOnly: flag,
  allowHost: hosts,
  trustHost: hosts,
  auditLog: text,
  privateFiles: texts,
  insecure: flag,
  sslExtraCaCerts: text,
  sslClientCert: text,
  sslClientKey: text,
  sslClientPassphrase: text,
  sslClientCertList: text,
  ignoreRedirects: flag,
  timeoutRequest: () => integer(RANGES.timeoutRequest),
  timeoutScript: () => integer(RANGES.timeoutScript),
  maxScriptMemory: () => integer(RANGES.maxScriptMemory),
  maxDownloadBytes: () => integer(RANGES.maxDownloadBytes),
  maxRedirects: () => integer(RANGES.maxRedirects),
  maxExecutions: () => integer(RANGES.maxExecutions),
  maxSourceBytes: () => integer(RANGES.maxSourceBytes),
  logLevel: () => choice(LOG_LEVELS),
  onLog: callback<LogSink>,
  spell: callback<(message: string) => string>,
};

const document = () =>
  z.strictObject({
    source: z.string('must be the path or URL of an OpenAPI document'),
    baseUrl: url().optional(),
    prefix: text().optional(),
    auth: byName(
      texts()
        .transform((names) => parseAuthVariables(names.join(':')))
        .pipe(z.array(z.string(), 'must name the variable that holds the credential')),
    ).optional(),
    headers: byName(text())
      .refine((map) => Object.keys(map).every(isHeaderName), 'has a name that no header can have')
      .optional(),
    tokenUrl: url().optional(),
    serverVariables: byName(text()).optional(),
    include: texts().optional(),
    exclude: texts().optional(),
  });

export const ENGINE_OPTIONS: OptionTable<Settings> = {
  sources: () => listOf(source()),
  documents: () => z.array(z.preprocess(tidyKeys, document())),
  store: text,
  registry: flag,
  environment: () => listOf(source()),
  globals: () => listOf(source()),
  maxResponseBytes: () => integer(RANGES.maxResponseBytes),
  concurrency: () => integer(RANGES.concurrency),
  maxParallel: () => integer(RANGES.maxParallel),
  allowEdits: flag,
  confirmWrites: flag,
  results: () => choice(['full', 'brief']),
  downloads: text,
  noCode: flag,
  maxCodeCalls: () => integer(RANGES.maxCodeCalls),
  timeoutCode: () => integer(RANGES.timeoutCode),
  nomg: flag,
  tools: () => choice(['auto', 'direct', 'search']),
  include: texts,
  exclude: texts,
  baseUrl: text,
  auth: pairs,
  header: pairs,
  files: text,
  state: text,
  stateKey: text,
  ...COMMON_OPTIONS,
};

/** Checks the options of `createEngine`, and gives them in their canonical form. */
export const engineSettings = (options: unknown): Settings => checkOptions(ENGINE_OPTIONS, options);
