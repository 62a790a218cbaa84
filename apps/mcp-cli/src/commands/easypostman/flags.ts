import type { CommonOptions } from '@postern/engine';

export interface EasyPostmanFlags extends CommonOptions {
  workspace?: string[];
  collection?: string[];
  folder?: string[];
  environment?: string;
  iterationData?: string;
  iterationCount?: number;
  workingDir?: string;
  out?: string;
  bail?: boolean;
  streamEvents?: number;
  streamSeconds?: number;
  streamUntil?: string;
}
