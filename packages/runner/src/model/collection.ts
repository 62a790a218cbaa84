import type { Auth } from './auth';
import type { Dialect } from './dialect';
import type { RequestSettings, RequestTemplate, Row } from './request';

export interface Variable {
  key: string;
  /** Any JSON value. EasyPostman saves only strings. */
  value: unknown;
  disabled?: boolean;
  /** Hidden in results whatever its name. */
  secret?: boolean;
}

/** Of enabled variables with one key the last counts, so a reader whose format says otherwise disables the rest. */
export interface Environment {
  id?: string;
  name: string;
  active?: boolean;
  variables: Variable[];
}

/** JavaScript sources, in the order in which they run. */
export interface Scripts {
  prerequest?: string[];
  test?: string[];
}

interface Named {
  id: string;
  name: string;
  description?: string;
  scripts?: Scripts;
  /** Labels to choose requests by. A request also has those of its folders. */
  tags?: string[];
}

/** Why a saved request cannot run. */
export interface Problem {
  /** The cause and the next step. It never quotes the file, which may hold secrets. */
  message: string;
  /** Relative to the workspace's folder. */
  file: string;
  /** From 1. */
  line?: number;
}

export interface SavedRequest extends Named, RequestTemplate {
  /** The request is listed, but nothing of it runs: it fails with this, and the rest of the run goes on. */
  problem?: Problem;
  /** Left out, it is HTTP. `SSE` and `WebSocket` run too; any other name, such as `gRPC`, is only listed. */
  protocol?: string;
}

export interface Folder extends Named {
  items: Item[];
  auth?: Auth;
  headers?: Row[];
  variables?: Variable[];
  settings?: RequestSettings;
}

export type Item = Folder | SavedRequest;

export interface Collection extends Folder {
  /** Default `POSTMAN`. */
  dialect?: Dialect;
}

export interface Workspace {
  collections: Collection[];
  environments: Environment[];
  globals: Variable[];
}

/** The values of one iteration. */
export type DataRow = Record<string, unknown>;
