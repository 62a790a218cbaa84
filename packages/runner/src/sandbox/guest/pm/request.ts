import type { RequestTemplate } from '../../../model/request';
import { chai } from '../assertions/chai';
import { byteLength } from '../globals/encoding';
import { authTemplate, RequestAuth } from './auth';
import { bodyTemplate, RequestBody, rowsOf } from './body';
import { conventions } from './conventions';
import type { Loose, Property, PropertyList } from './lists';
import { HeaderList, QueryList } from './rows';
import { Resolvable } from './substitution';
import { formatUrl, Url } from './url';
import { VariableList } from './variable-list';

/** `pm.request`, and what `pm.sendRequest` makes of its argument. Any part may be assigned in its plain form. */
export class Request extends Resolvable {
  declare id?: string;
  declare name?: string;
  declare followRedirects?: boolean;
  method = 'GET';
  #url = new Url();
  #headers = new HeaderList();
  #body?: RequestBody;
  #auth?: RequestAuth;

  constructor(definition?: unknown) {
    super();
    const isUrl = typeof definition === 'string' || definition instanceof Url;
    this.update(isUrl ? { url: definition } : Object(definition));
  }

  static fromTemplate({ method, url, disabledQuery, pathVariables, headers, body, auth }: RequestTemplate): Request {
    const request = new Request({ method, url, header: headers });
    request.url.addQueryParams(disabledQuery?.map((row) => ({ ...row, disabled: true })));
    request.url.variables.populate(pathVariables);
    request.#body = body && RequestBody.fromTemplate(body);
    request.#auth = auth && RequestAuth.fromTemplate(auth);
    return request;
  }

  get url(): Url {
    return this.#url;
  }

  set url(url: unknown) {
    const { variables } = this.#url;
    this.#url = new Url(url);
    if (conventions.urlKeepsVariables) this.#url.variables = variables;
  }

  get headers(): HeaderList {
    return this.#headers;
  }

  set headers(headers: unknown) {
    this.#headers = new HeaderList(headers);
  }

  get body(): RequestBody | null | undefined {
    return this.#body ?? conventions.missing;
  }

  set body(body: unknown) {
    this.#body = body === null || body === undefined ? undefined : new RequestBody(body);
  }

  get auth(): RequestAuth | undefined {
    return this.#auth;
  }

  set auth(auth: unknown) {
    this.#auth = auth ? new RequestAuth(auth) : undefined;
  }

  get to() {
    return chai.expect(this).to;
  }

  update(definition: Loose = {}): void {
    const { url, method, header = definition.headers, body, auth } = definition;
    if (url !== undefined) this.url = url;
    if (method) this.method = String(method).toUpperCase();
    if (header) this.headers.repopulate(header);
    if (body !== undefined) this.body = body;
    if (auth) this.auth = auth;
  }

  authorizeUsing(type: string | Loose | null, parameters?: unknown): void {
    if (typeof type === 'string' || type === null) this.auth = type && { type, [type]: parameters };
    else this.auth = type;
  }

  getHeaders({ enabled, ignoreCase }: Loose = {}): Loose {
    return this.headers.toObject(enabled, !ignoreCase);
  }

  forEachHeader(visit: (header: Property, request: Request) => void): void {
    for (const header of this.headers.all()) visit(header, this);
  }

  addHeader(header: unknown): void {
    this.headers.add(header);
  }

  upsertHeader(header: unknown): void {
    this.headers.upsert(header);
  }

  removeHeader(header: unknown, options?: Loose): void {
    const key = Object(header).key ?? header;
    this.headers.remove(options?.ignoreCase ? key : (other: Property) => other.key === key);
  }

  addQueryParams(params: unknown): void {
    this.url.addQueryParams(params);
  }

  removeQueryParams(params: unknown): void {
    this.url.removeQueryParams(params);
  }

  size() {
    const declared = Number(this.headers.get('content-length') ?? Number.NaN);
    const body = Number.isNaN(declared) ? byteLength(this.#body?.toString() ?? '') : declared;
    const header = `${this.method} ${this.url.getPathWithQuery()} HTTP/X.X\r\n\r\n`.length + this.headers.contentSize();
    return { body, header, total: body + header, source: Number.isNaN(declared) ? 'COMPUTED' : 'CONTENT-LENGTH' };
  }

  clone(): Request {
    return new Request(this.toJSON());
  }

  toJSON(): Loose {
    return {
      url: this.url.toJSON(),
      ...(this.headers.count() > 0 && { header: this.headers.toJSON() }),
      method: this.method,
      ...(this.#body && { body: this.#body.toJSON() }),
      ...(this.#auth && { auth: this.#auth.toJSON() }),
    };
  }

  // EasyPostman's own.

  get params(): QueryList {
    return this.url.query;
  }

  get formData(): PropertyList {
    return this.#form('formdata');
  }

  get urlencoded(): PropertyList {
    return this.#form('urlencoded');
  }

  get isMultipart(): boolean {
    return this.#body?.mode === 'formdata';
  }

  set isMultipart(multipart: boolean) {
    if (multipart) this.body = { mode: 'formdata', formdata: this.formData };
  }

  #form(mode: 'formdata' | 'urlencoded'): PropertyList {
    this.#body ??= new RequestBody();
    this.#body[mode] ??= mode === 'formdata' ? new VariableList() : new QueryList();
    return this.#body[mode];
  }
}

export function requestTemplate(request: Request, saved?: RequestTemplate): RequestTemplate {
  const { url, body, auth } = request;
  const savedType = saved?.body?.mode === 'raw' ? saved.body.contentType : undefined;
  const rawType = conventions.rawBodyType(savedType);
  return {
    method: String(request.method).toUpperCase(),
    url: formatUrl(url, url.getPath(true)),
    pathVariables: rowsOf(url.variables),
    headers: rowsOf(request.headers),
    body: body ? bodyTemplate(conventions.formBeatsMode ? chosenByContent(body) : body, rawType) : undefined,
    auth: auth && authTemplate(auth),
  };
}

function chosenByContent(body: RequestBody): RequestBody {
  const form = (['formdata', 'urlencoded'] as const).find((mode) => new VariableList(body[mode]).count() > 0);
  return new RequestBody({ ...body, mode: form ?? body.mode ?? 'raw' });
}
