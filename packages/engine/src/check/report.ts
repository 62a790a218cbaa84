import type { ApiFinding } from '../apis/api';
import type { ApiReport } from '../apis/findings';
import type { LoginSummary } from '../login/options';
import type { EngineOptions } from '../options/options';

export interface CheckOptions extends EngineOptions {
  /** A CSV or JSON file whose columns count as defined variables. */
  data?: string;
}

export interface Finding extends ApiFinding {
  /** The paths of the saved requests that it concerns. */
  requests?: string[];
  /** Where a request's problem is, from the workspace's folder. `message` starts with both. */
  file?: string;
  line?: number;
}

export interface WorkspaceReport {
  id: string;
  name: string;
  collections: number;
  requests: number;
  environments: number;
  /** The one that the requests were resolved with. */
  environment?: string;
  findings: Finding[];
}

export interface CheckReport {
  /** No finding is an error. */
  ok: boolean;
  /** `bytes` is the size of the `tools/list` result. */
  tools: { count: number; bytes: number; names: string[] };
  workspaces: WorkspaceReport[];
  apis?: ApiReport;
  /** The logins of `postern login` that the sources use. */
  logins: LoginSummary[];
}
