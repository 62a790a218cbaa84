import type { PluginFormat, Source } from '@postern/store';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

export type LogLevel = (typeof LOG_LEVELS)[number];

/** `message` is redacted. */
export type LogSink = (level: Exclude<LogLevel, 'silent'>, message: string) => void;

/** The default export of a plugin's module. */
export interface Plugin {
  formats: PluginFormat[];
}

/** What applies wherever requests are sent. Each key is that of the configuration file, and of a flag in camel case. */
export interface CommonOptions {
  /** The paths of modules, or their default exports. */
  plugin?: (string | Plugin)[];
  /** EasyPostman's data folder. */
  dataDir?: string;
  /** A dotenv file of secret variables. */
  secrets?: string;
  /** The names of the process environment that saved files may read, such as `SHOP_*`. A run reads all. */
  passEnv?: string[];
  /** More names whose values are hidden. */
  redact?: string[];
  /** Names whose values are shown, although they look sensitive. */
  reveal?: string[];
  /** Send only GET, HEAD and OPTIONS. */
  readOnly?: boolean;
  /** Contact no other host. */
  allowHost?: string[];
  /** Hosts to which a call may send saved secrets. */
  trustHost?: string[];
  /** A file that gets a redacted JSON line for each request sent or refused. */
  auditLog?: string;
  /** More files that are never uploaded or read as data. */
  privateFiles?: string[];
  /** Do not verify certificates. */
  insecure?: boolean;
  sslExtraCaCerts?: string;
  sslClientCert?: string;
  sslClientKey?: string;
  sslClientPassphrase?: string;
  /** newman's JSON file of client certificates, each for certain servers. They beat `sslClientCert`. */
  sslClientCertList?: string;
  /** Do not follow redirects, unless a request itself says so. */
  ignoreRedirects?: boolean;
  /** In milliseconds; 0 is none. */
  timeoutRequest?: number;
  /** In milliseconds of computing; 0 is none. */
  timeoutScript?: number;
  /** In MiB. */
  maxScriptMemory?: number;
  maxDownloadBytes?: number;
  maxRedirects?: number;
  maxExecutions?: number;
  maxSourceBytes?: number;
  /** `warn` unless given. */
  logLevel?: LogLevel;
  /** Takes the log, which otherwise goes to stderr. */
  onLog?: LogSink;
  /** Rewrites the settings that messages name as `‹key›` or `‹key value›`, as your users know them. */
  spell?(message: string): string;
}

export interface Filters {
  /** Serve only the APIs that match one of these, such as `tag:pets` or `method:GET`. */
  include?: string[];
  exclude?: string[];
}

export interface CredentialSettings {
  /** By scheme, the name of a variable, or two names for a pair. */
  auth?: Record<string, string[]>;
  /** The values may name variables as `${NAME}`. */
  headers?: Record<string, string>;
  /** Beats the document's own for OAuth 2. */
  tokenUrl?: string;
}

/** How one OpenAPI document is served. */
export interface DocumentSettings extends CredentialSettings, Filters {
  /** A path or a URL. */
  source: string;
  baseUrl?: string;
  /** Put before the name of each operation. */
  prefix?: string;
  serverVariables?: Record<string, string>;
}

/** What is served, and what shapes the tools. */
export interface Settings extends CommonOptions, Filters {
  /** Workspaces, collections, OpenAPI documents and an API store, each known by its content. */
  sources?: Source[];
  /** OpenAPI documents that have settings of their own. */
  documents?: DocumentSettings[];
  /** The API store, which tools can change. It need not exist yet. */
  store?: string;
  /** Serve the workspaces that are registered in EasyPostman, if `sources` names none. */
  registry?: boolean;
  /** Files that add an environment to each workspace. */
  environment?: Source[];
  /** Files that add globals to each workspace. */
  globals?: Source[];
  /** Body bytes in one result. */
  maxResponseBytes?: number;
  /** Runs of saved requests at one time. */
  concurrency?: number;
  /** The most iterations that one `run_collection` runs at a time. */
  maxParallel?: number;
  /** Let a call vary a saved request's body, query and path variables. */
  allowEdits?: boolean;
  /** Ask the person before a call that could change anything. */
  confirmWrites?: boolean;
  /** `brief` keeps only what an agent acts on, in the results of calls and runs. */
  results?: 'full' | 'brief';
  /** The folder to which a call may write a body, with `saveTo`. */
  downloads?: string;
  /** Leave out `run_code`. */
  noCode?: boolean;
  /** The calls that one `run_code` may make. */
  maxCodeCalls?: number;
  /** The milliseconds that one `run_code` may take. */
  timeoutCode?: number;
  /** Leave out the tools that change the API store. */
  nomg?: boolean;
  /** A tool for each operation, or a search. `auto` searches past 40. */
  tools?: 'auto' | 'direct' | 'search';
  /** Replaces the servers of every OpenAPI document. */
  baseUrl?: string;
  /** `SCHEME=ENV_VAR`, for every OpenAPI document. */
  auth?: string[];
  /** `Name: value`, for every OpenAPI document. */
  header?: string[];
  /** The folder whose files API calls may upload. */
  files?: string;
  /** The `redis://` or `rediss://` URL of a server in which replicas share sessions, responses, runs and confirmations. */
  state?: string;
  /** Encrypts what is kept there: 32 characters or more. `POSTERN_STATE_KEY` unless given. */
  stateKey?: string;
}

/** Options as they may be written: one item stands for a list of it. */
export type Written<Options> = {
  [Key in keyof Options]: Options[Key] | (NonNullable<Options[Key]> extends (infer Item)[] ? Item : never);
};

/** What `createEngine` takes. */
export interface EngineOptions extends Written<Omit<Settings, 'auth' | 'header' | 'documents'>> {
  /** `SCHEME=ENV_VAR`, or a map from scheme to variable. */
  auth?: string | string[] | Record<string, string>;
  /** `Name: value`, or a map. */
  header?: string | string[] | Record<string, string>;
  documents?: (Omit<DocumentSettings, 'auth'> & { auth?: Record<string, string | string[]> })[];
}
