import type { Auth } from '../../../model/auth';
import { stringify } from '../bridge';
import type { Loose } from './lists';
import { Resolvable } from './substitution';
import { VariableList } from './variable-list';

/** `pm.request.auth`. The parameters of each scheme are a list under the scheme's name. */
export class RequestAuth extends Resolvable {
  type = 'noauth';

  constructor(definition: Loose) {
    super();
    if (definition.type) this.use(definition.type, definition[definition.type]);
  }

  static fromTemplate(auth: Auth): RequestAuth {
    if (auth.type === 'none') return new RequestAuth({ type: 'noauth' });
    if (auth.type === 'unsupported') return new RequestAuth({ type: auth.name });
    const { type, parameters, ...fields }: Loose = auth;
    return new RequestAuth({ type, [type]: pairs({ ...parameters, ...fields }) });
  }

  parameters(): VariableList {
    return this.#list(this.type);
  }

  use(type: string, parameters?: unknown): void {
    this.type = type;
    this.update(parameters);
  }

  update(parameters: unknown, type = this.type): void {
    const isList = Array.isArray(parameters) || parameters instanceof VariableList;
    this.#list(type).assimilate(isList ? parameters : pairs(parameters ?? {}));
  }

  clear(type: string): void {
    this.#list(type).clear();
  }

  toJSON(): Loose {
    return { type: this.type, [this.type]: this.parameters().toJSON() };
  }

  #list(type: string): VariableList {
    const lists = this as Loose;
    if (!(lists[type] instanceof VariableList)) lists[type] = new VariableList(lists[type]);
    return lists[type];
  }
}

const pairs = (fields: object) => Object.entries(fields).map(([key, value]) => ({ key, value }));

export function authTemplate(auth: RequestAuth): Auth | undefined {
  const parameters: Record<string, string> = {};
  for (const { key, value } of auth.parameters().members) {
    if (value !== undefined && value !== null)
      parameters[key] = typeof value === 'object' ? stringify(value) : String(value);
  }
  const { token = '', username = '', password = '', key = '', value = '', ...rest } = parameters;
  const { type } = auth;
  switch (type) {
    case 'inherit':
      return undefined;
    case 'noauth':
      return { type: 'none' };
    case 'bearer':
      return { type, token };
    case 'basic':
      return { type, username, password };
    case 'digest':
      return { type, username, password, parameters: rest };
    case 'apikey':
      return { type, key, value, in: rest.in === 'query' || rest.in === 'cookie' ? rest.in : 'header' };
    case 'oauth1':
    case 'oauth2':
    case 'hawk':
    case 'awsv4':
    case 'jwt':
      return { type, parameters };
    default:
      return { type: 'unsupported', name: String(type) };
  }
}
