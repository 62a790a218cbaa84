import { toolNames } from '@postern/protocol';
import { type Header, PosternError } from '@postern/runner/model';
import { type OpenApiDocument, readOpenApi, sourceLabel, variableNames } from '@postern/store';
import type { LoginStore } from '../login/store';
import { AUTH_USAGE } from '../options/auth-syntax';
import { mergeHeaders } from '../options/header-syntax';
import type { DocumentSettings } from '../options/options';
import type { ApiFinding } from './api';
import { Credentials, type LookUp } from './credentials';
import { DocumentApi } from './document-api';
import { applyFilters, unusedPatterns } from './filters';
import { DocumentLogins } from './logins';

/** What the OpenAPI documents give. */
export interface Documents {
  titles: string[];
  apis: DocumentApi[];
  /** What each document's own filters leave out. */
  leftOut: DocumentApi[];
  /** The values of the operator's credentials, each with the URLs that it may go to. */
  secrets: [value: string, urls: string[]][];
  findings: ApiFinding[];
  /** What to tell the operator of variables that have no value. */
  unset: string[];
}

export interface DocumentAccessors {
  lookUp: LookUp;
  logins: LoginStore;
  isSensitive(name: string): boolean;
  fetch(url: string, headers: Header[]): Promise<{ bytes: Uint8Array; url: string }>;
  maxSourceBytes?: number;
}

type Shared = Pick<DocumentSettings, 'baseUrl' | 'auth' | 'headers'>;

/** `shared` is what the options say for all documents. */
export async function openDocuments(
  all: DocumentSettings[],
  shared: Shared,
  accessors: DocumentAccessors,
): Promise<Documents> {
  const read = [];
  for (const own of all) {
    const settings = {
      ...shared,
      ...own,
      auth: { ...shared.auth, ...own.auth },
      headers: mergeHeaders(shared.headers, own.headers),
    };
    checkVariables(settings, accessors);
    const { source, baseUrl = '', serverVariables } = settings;
    // The headers are meant for the API, which the document's host need not be.
    const headersFor = (url: string) =>
      URL.parse(baseUrl)?.origin === new URL(url).origin
        ? new Credentials(settings, new Map(), accessors.lookUp).headers()
        : [];
    const fetch = (url: string) => accessors.fetch(url, headersFor(url));
    const document = await readOpenApi(source, { maxSourceBytes: accessors.maxSourceBytes, serverVariables, fetch });
    checkSchemes(own.auth, [document]);
    read.push({ settings, document });
  }
  checkShared(
    shared,
    read.map(({ document }) => document),
    accessors,
  );

  const result: Documents = { titles: [], apis: [], leftOut: [], secrets: [], findings: [], unset: [] };
  const taken: string[] = [];
  for (const { settings, document } of read) {
    const { source, prefix = '', baseUrl } = settings;
    const credentials = new Credentials(settings, document.schemes, accessors.lookUp);
    result.unset.push(...credentials.unset());
    const isSecured = document.operations.some((operation) => operation.security?.length);
    const logins = new DocumentLogins(settings, document.schemes, accessors.logins);
    const access = {
      logins,
      baseUrl,
      credentials,
      filters: settings,
      security: isSecured ? [] : logins.addedTo(credentials.everything()),
    };
    // Named before they are filtered, so that a filter changes no name.
    const names = toolNames(
      document.operations.map(({ name }) => prefix.replace(/(?<=[a-z\d])$/i, '_') + name),
      taken,
    );
    const apis = document.operations.map(
      (operation, index) => new DocumentApi(names[index] as string, operation, access),
    );
    for (const name of names) taken.push(name);
    const served = new Set(applyFilters(apis, settings));
    result.apis = result.apis.concat([...served]);
    result.leftOut = result.leftOut.concat(apis.filter((api) => !served.has(api)));
    if (document.title) result.titles.push(document.title);
    const tokenUrls = [...document.schemes.values()].flatMap(urlsIn);
    const urls = [...new Set(apis.map((api) => api.baseUrl)), ...tokenUrls, ...urlsIn(settings.tokenUrl)];
    for (const value of credentials.secrets(accessors.isSensitive)) result.secrets.push([value, urls]);
    const problems = apis.length ? document.problems : [...document.problems, 'It has no operations.'];
    const skipped = problems.map((message): ApiFinding => ({ severity: 'error', code: 'skipped_operation', message }));
    for (const finding of [...skipped, ...unusedPatterns(apis, settings)]) {
      result.findings.push({ ...finding, message: `${sourceLabel(source)}: ${finding.message}` });
    }
  }
  return result;
}

function urlsIn(value: unknown): string[] {
  if (typeof value === 'string') return URL.canParse(value) ? [value] : [];
  return typeof value === 'object' && value ? Object.values(value).flatMap(urlsIn) : [];
}

/** Only a dotenv file has names such as `my-key`. If it has no such name, this is the credential itself. */
function checkVariables({ source, auth = {} }: DocumentSettings, { lookUp }: DocumentAccessors): void {
  for (const [scheme, names] of Object.entries(auth)) {
    if (names.every((name) => !/\W/.test(name) || lookUp(name) !== undefined)) continue;
    throw new PosternError(
      'invalid_option',
      `What is given for the scheme "${scheme}" of ${sourceLabel(source)} is no variable. Write ${AUTH_USAGE}.`,
    );
  }
}

function checkSchemes(auth: Shared['auth'], documents: OpenApiDocument[]): void {
  const known = documents.flatMap(({ schemes }) => [...schemes.keys()]);
  if (Object.keys(auth ?? {}).every((scheme) => known.includes(scheme))) return;
  const advice = known.length ? `Choose from: ${known.join(', ')}.` : 'There are none, so use ‹header›.';
  throw new PosternError('invalid_option', `‹auth› names a security scheme that the document does not have. ${advice}`);
}

/** A credential for one API must not reach another because both call their scheme `bearerAuth`. */
function checkShared(
  { baseUrl, auth, headers }: Shared,
  documents: OpenApiDocument[],
  { isSensitive }: DocumentAccessors,
): void {
  checkSchemes(auth, documents);
  if (documents.length < 2 || baseUrl) return;
  const scheme = Object.keys(auth ?? {}).find(
    (name) => documents.filter(({ schemes }) => schemes.has(name)).length > 1,
  );
  const [header] =
    Object.entries(headers ?? {}).find(([name, value]) => isSensitive(name) || variableNames(value).length > 0) ?? [];
  if (!scheme && !header) return;
  const setting = scheme ? `‹auth ${scheme}›` : `‹header ${header}›`;
  throw new PosternError(
    'invalid_option',
    `${setting} would go to several APIs. Give each document its own credentials in "documents", as ‹config› can.`,
  );
}
