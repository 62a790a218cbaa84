import type { Auth } from './auth';
import type { StoredCookie } from './cookie';
import type { Dialect } from './dialect';
import type { NetworkSettings } from './network';
import type { RequestSettings, RequestTemplate, Row } from './request';

export interface Variable {
  key: string;
  /** Any JSON value. EasyPostman saves only strings. */
  value: unknown;
  disabled?: boolean;
  /** Hidden in results whatever its name. */
  secret?: boolean;
  /** In an environment or the globals: the ids of the only collections that it applies to. */
  collections?: string[];
}

/** Of enabled variables with one key the last counts, so a reader whose format says otherwise disables the rest. */
export interface Environment {
  id?: string;
  name: string;
  active?: boolean;
  /** It applies only when it is chosen, and is never the default for being the first. */
  optional?: boolean;
  variables: Variable[];
}

/** JavaScript sources, in the order in which they run. */
export interface Scripts {
  prerequest?: string[];
  /**
   * After the response, these three stages come before `test`, in this order. All the scripts of a stage, those of the
   * folders too, run before the next stage. `capture` always runs from the collection inwards.
   */
  capture?: string[];
  postResponse?: string[];
  assertions?: string[];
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

/** A variable that a request's exchange sets. A request that uses it before then has that request sent first. */
export interface Capture {
  /** Its whole name, as it stands between the braces. It is set in the collection's scope. */
  variable: string;
  /** Default `response`. */
  of?: 'request' | 'response';
  part: 'body' | 'header' | 'url' | 'status';
  /** A header's name; or a JSONPath, which starts with `$`, or an XPath. Without it, the whole body. */
  path?: string;
  /** The request is sent again once the value is this old. Default: never. */
  maxAgeMs?: number;
}

export interface SavedRequest extends Named, RequestTemplate {
  /** The request is listed, but nothing of it runs: it fails with this, and the rest of the run goes on. */
  problem?: Problem;
  /** It is listed, and a run skips it. */
  disabled?: boolean;
  captures?: Capture[];
  /** Its own, in the scope `request`. */
  variables?: Variable[];
  /** Variables that a person would be asked for. Unless each has a value, the request is skipped. */
  prompts?: string[];
  /** The ids of requests of its collection to send first, unless the run has sent them. */
  needs?: string[];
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
  /** The values of its `.env` file, for the dialect's `environmentPrefixes`. */
  dotenv?: Record<string, string>;
  /**
   * Named values that stand inside its requests or variables, such as a recorded cookie. They fill no placeholder, and
   * are hidden if a variable like them would be.
   */
  embeddedValues?: Variable[];
  /** A saved cookie jar. A cookie that the run or session already has beats its namesake here. */
  cookies?: StoredCookie[];
  /** What its application has saved about proxies, TLS and time-outs, and what of that cannot be honoured. */
  network?: NetworkSettings & { warnings?: string[] };
  /** Requests from elsewhere, which run only when one of its own depends on them. */
  imported?: SavedRequest[];
}

export interface Workspace {
  collections: Collection[];
  environments: Environment[];
  globals: Variable[];
}

/** The values of one iteration. */
export type DataRow = Record<string, unknown>;
