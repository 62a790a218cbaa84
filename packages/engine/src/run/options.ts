import type { RunReport } from '@postern/protocol';
import type { DataRow, Variable } from '@postern/runner/model';
import type { ExportPaths, Source } from '@postern/store';
import * as z from 'zod';
import type { OptionTable } from '../options/check';
import type { CommonOptions, Written } from '../options/options';
import { RANGES } from '../options/ranges';
import { COMMON_OPTIONS } from '../options/tables';
import {
  callback,
  flag,
  integer,
  isObject,
  listOf,
  pairs,
  source,
  text,
  texts,
  url,
  urlAsText,
} from '../options/values';
import type { Omissions } from '../reporters/omit';
import type { ReporterFactory, RequestTiming } from '../reporters/reporter';

export interface RunSettings extends CommonOptions, ExportPaths {
  /** A path, a URL or a parsed collection. */
  source: Source;
  /** By name or id. Default: all. */
  collection?: string[];
  /** By name, path or id. */
  folder?: string[];
  request?: string[];
  /** A name in `collection` or `folder` means all that have it, and only an empty selection is an error. */
  everyMatch?: boolean;
  /** The ids of the requests to run, in this order. One may repeat. */
  sequence?: string[];
  /** Only the requests that have one of these tags. Those of a folder count for its requests. */
  tags?: string[];
  excludeTags?: string[];
  /** Only the requests that have a test script or assertions of their own. */
  testsOnly?: boolean;
  /** A path, a URL, a parsed environment, or the name of one of the source's. Default: the active one, else the first. */
  environment?: Source;
  /** In place of `environment`: a name or id, even if a file is called so. */
  environmentName?: string;
  /** An environment whose variables count where `environment` has none. */
  baseEnvironment?: Source;
  globals?: Source[];
  /** `KEY=VALUE`, set in the environment. */
  envVar?: string[];
  globalVar?: string[];
  /** A row for each iteration, or the path or URL of a CSV or JSON file of them. */
  data?: string | DataRow[];
  /** Default: one for each row of `data`, else 1. */
  iterations?: number;
  /** After the last row of `data` comes the first. By default the last repeats. */
  cycleData?: boolean;
  /** An iteration runs all collections before the next begins. By default a collection has all its iterations first. */
  iterateTogether?: boolean;
  /** Stop after the first request that fails. */
  bail?: boolean;
  /** Stop after the first request that has an error. A failed test is none. */
  bailOnError?: boolean;
  /** The milliseconds after which the run is stopped, and fails. 0 is none. */
  timeout?: number;
  /** How many iterations run at a time, each lane with its own variables and cookies. Reports keep the run's order. */
  parallel?: number;
  /** With `folder`, the collections run `parallel` at a time instead, or the top-level folders of a lone one. */
  parallelBy?: 'iteration' | 'folder';
  /** The most requests a second, over all lanes. */
  rate?: number;
  /** A pause between requests, in milliseconds. */
  delayRequest?: number;
  /** Bounds for streams. Given one, all three bind every stream; the defaults are 100 messages and 5 seconds. */
  streamEvents?: number;
  streamSeconds?: number;
  streamUntil?: string;
  /** The folder of uploads and required files. Default: the source's. */
  workingDir?: string;
  /** Uploads and `require` may read any file. */
  insecureFileRead?: boolean;
  /** The cookies to start with, as `exportCookieJar` or newman wrote them. */
  cookieJar?: Source;
  /** For Postman's API. With it, `source` and `environment` may be UIDs. */
  postmanApiKey?: string;
  /** Default: `https://api.postman.com`. */
  postmanApiUrl?: string;
  /**
   * By name, the path or paths of a report (`true` for its default path), such as `{ junit: 'out.xml' }`. Under any other name,
   * a function that makes a reporter of your own.
   */
  reporters?: Record<string, string | string[] | boolean | ReporterFactory | undefined>;
  /** Gives reporters the headers and bodies of the requests that pass, too. */
  verbose?: boolean;
  omitFromReports?: Omissions;
  /** `false` leaves `run.requests` empty, so that memory stays level however long the run is. */
  keepRequests?: boolean;
  /** Ends the run, which is then reported as `CANCELLED`. */
  signal?: AbortSignal;
}

type Assignments = string | string[] | Record<string, string | number | boolean>;

export interface RunCollectionOptions extends Written<Omit<RunSettings, 'data' | 'envVar' | 'globalVar'>> {
  /** A row for each iteration, or the path or URL of a CSV or JSON file of them. */
  data?: string | URL | DataRow[];
  /** Set in the environment: a map, or `KEY=VALUE` texts. */
  envVar?: Assignments;
  globalVar?: Assignments;
}

export interface RunCollectionResult {
  /** No request or test failed, and the run was not cut short. */
  passed: boolean;
  /** With its secrets hidden. */
  run: RunReport & { timings: RequestTiming[] };
  /** What was left out or went unused. */
  warnings: string[];
  /** The variables as the run left them, with their real values. */
  variables: {
    /** What a script set the name to, or else its saved value in the environment or the globals. */
    get(name: string): unknown;
    environment: Variable[];
    globals: Variable[];
  };
}

export const RUN_OPTIONS: OptionTable<RunSettings> = {
  source,
  collection: texts,
  folder: texts,
  request: texts,
  everyMatch: flag,
  sequence: texts,
  tags: texts,
  excludeTags: texts,
  testsOnly: flag,
  environment: source,
  environmentName: text,
  baseEnvironment: source,
  globals: () => listOf(source()),
  envVar: pairs,
  globalVar: pairs,
  data: () =>
    z.preprocess(
      urlAsText,
      z.union([z.string(), z.array(z.custom<DataRow>(isObject)).min(1)], 'must be a path, or one or more rows'),
    ),
  iterations: () => integer(RANGES.iterations),
  cycleData: flag,
  iterateTogether: flag,
  bail: flag,
  bailOnError: flag,
  timeout: () => integer(RANGES.timeout),
  parallel: () => integer(RANGES.parallel),
  parallelBy: () => z.enum(['iteration', 'folder'], 'must be "iteration" or "folder"'),
  rate: () => z.number('must be a number of requests a second').positive('must be more than 0'),
  delayRequest: () => integer(RANGES.delayRequest),
  streamEvents: () => integer({ min: 1, max: Number.MAX_SAFE_INTEGER }),
  streamSeconds: () => z.number('must be a number of seconds').positive('must be more than 0'),
  streamUntil: text,
  workingDir: text,
  insecureFileRead: flag,
  cookieJar: source,
  postmanApiKey: text,
  postmanApiUrl: url,
  exportEnvironment: text,
  exportGlobals: text,
  exportCollection: text,
  exportCookieJar: text,
  reporters: () =>
    z.record(
      z.string(),
      z
        .union(
          [z.string(), z.array(z.string()), z.boolean(), callback<ReporterFactory>()],
          'must be a path or a function',
        )
        .optional(),
      "must map names to paths, as { junit: 'out.xml' } does",
    ),
  verbose: flag,
  omitFromReports: () =>
    z.strictObject({ headers: z.union([flag(), texts()]), requestBody: flag(), responseBody: flag() }).partial(),
  keepRequests: flag,
  signal: () => z.custom<AbortSignal>((value) => isObject(value) && 'aborted' in value, 'must be an AbortSignal'),
  ...COMMON_OPTIONS,
};
