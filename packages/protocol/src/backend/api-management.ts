import type { Awaitable, CallContext } from './call';

/** At least one of the two is given. */
export interface ApiSelector {
  id?: string;
  name?: string;
}

export interface ApiParameter {
  name: string;
  in: 'path' | 'query' | 'header' | 'body';
  description?: string;
  required?: boolean;
  type?: 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object';
  default?: unknown;
  enum?: unknown[];
}

export type ApiAuthentication =
  | { type: 'none' }
  | { type: 'api_key'; header_name?: string; api_key: string }
  | { type: 'bearer'; token: string }
  | { type: 'basic'; username: string; password: string };

/** An API as the caller defines it, in the words of the store file. */
export interface ApiDefinition {
  /** Accepted by clients, and not a built-in tool's. */
  name: string;
  description: string;
  base_url: string;
  path: string;
  /** In upper case. */
  method: string;
  parameters?: ApiParameter[];
  request_body?: { content_type?: string; schema?: Record<string, unknown>; required?: boolean; description?: string };
  authentication?: ApiAuthentication;
  headers?: Record<string, string>;
  tags?: string[];
}

/** The API after the change, or as it was when it was deleted. */
export interface ApiChange {
  id: string;
  name: string;
  warnings?: string[];
}

/** Brings `add_api`, `update_api`, `delete_api`, `enable_api` and `disable_api`. */
export interface ApiManagement {
  addApi(input: ApiDefinition, context: CallContext): Awaitable<ApiChange>;
  /** `changes` holds only the fields that were given; its `name` is the new one. */
  updateApi(input: ApiSelector & { changes: Partial<ApiDefinition> }, context: CallContext): Awaitable<ApiChange>;
  deleteApi(input: ApiSelector, context: CallContext): Awaitable<ApiChange>;
  setApiStatus(input: ApiSelector & { status: 'enabled' | 'disabled' }, context: CallContext): Awaitable<ApiChange>;
}

/** Each method brings one tool: `list_vars`, `get_var`, `set_var` and `delete_var`. */
export interface ApiVariables {
  listVariables(input: object, context: CallContext): Awaitable<{ variables: Record<string, string> }>;
  getVariable(input: { key: string }, context: CallContext): Awaitable<{ key: string; value: string }>;
  setVariable?(input: { key: string; value: string }, context: CallContext): Awaitable<void>;
  deleteVariable?(input: { key: string }, context: CallContext): Awaitable<void>;
}
