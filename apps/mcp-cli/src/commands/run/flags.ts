import type { CommonOptions } from '@postern/engine';

export const REPORTERS = ['cli', 'junit', 'html'] as const;

export type ReporterName = (typeof REPORTERS)[number];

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
  reporters?: ReporterName[];
  reporterJunitExport?: string;
  reporterHtmlExport?: string;
  json?: boolean;
  verbose?: boolean;
}
