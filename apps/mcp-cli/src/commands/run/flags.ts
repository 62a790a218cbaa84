import type { CommonOptions } from '@postern/engine';

export const REPORTERS = ['cli', 'junit', 'html', 'json', 'htmlextra', 'junitfull'];

/** Beside those that `runCollection` takes under the same name. */
export interface RunFlags extends CommonOptions {
  collection?: string[];
  folder?: string[];
  request?: string[];
  environment?: string;
  globals?: string[];
  envVar?: string[];
  globalVar?: string[];
  iterationData?: string;
  iterationCount?: number;
  bail?: boolean;
  delayRequest?: number;
  workingDir?: string;
  reporters?: string[];
  reporterJunitExport?: string;
  reporterHtmlExport?: string;
  reporterJsonExport?: string;
  reporterHtmlextraExport?: string;
  reporterJunitfullExport?: string;
  reporterExport?: string;
  reporterCliSilent?: boolean;
  reporterCliNoBanner?: boolean;
  reporterCliNoConsole?: boolean;
  reporterCliNoAssertions?: boolean;
  reporterCliNoSuccessAssertions?: boolean;
  reporterCliNoFailures?: boolean;
  reporterCliNoSummary?: boolean;
  reporterCliShowTimestamps?: boolean;
  silent?: boolean;
  color?: 'auto' | 'on' | 'off';
  disableUnicode?: boolean;
  suppressExitCode?: boolean;
  json?: boolean;
  verbose?: boolean;
}
