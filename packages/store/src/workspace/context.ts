import type { Stats } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { once } from '../files/cache';
import { type Given, givenText } from '../files/given';
import { headText, readHeadBytes, topLevelKeys } from '../files/head';
import { ifExists, readSmallText, readText } from '../files/read';
import type { Track } from '../files/tracked';
import { readTree } from '../files/tree';
import type { FormatContext, Parse, WorkspaceOptions } from './format';

const asItIs: Parse<string> = (text) => text;

/** Postman keeps a collection's own files in `.resources`. */
const isEntered = (name: string) => name === '.resources' || !/^\.|^node_modules$/.test(name);

export const untracked: Track = (path, read) => read(path);

export function folderOf({ kind, label }: Given): string {
  if (kind === 'other') return process.cwd();
  return kind === 'folder' ? label : dirname(label);
}

/** What `load` is given as its source. */
export const locationOf = ({ kind, label, typed }: Given) => (kind === 'other' ? typed : label);

export interface ContextOptions {
  track: Track;
  root?: string;
  /** `head` gives all of the source's text. */
  isWhole?: boolean;
}

/** Makes the contexts for one source. They share their readers, by which `track` knows what it may reuse. */
export function contextMaker(source: Given, options: WorkspaceOptions) {
  const named = [...(options.environmentFiles ?? []), ...(options.globalsFiles ?? [])].flatMap((file) =>
    typeof file === 'string' ? resolve(file) : [],
  );
  const readers = new WeakMap<Parse<unknown>, (path: string, stats?: Stats) => Promise<unknown>>();
  const fileHead = async (path: string) => headText(readHeadBytes(path), path, options);
  const isSource = (path: string) => path === source.typed || path === source.label;

  function readerFor(parse: Parse<unknown>) {
    const known = readers.get(parse);
    if (known) return known;
    const reader = async (path: string, stats?: Stats) =>
      parse(readSmallText(path, stats, options) ?? (await readText(path, options)), path);
    readers.set(parse, reader);
    return reader;
  }

  return ({ track, root = folderOf(source), isWhole }: ContextOptions): FormatContext => {
    function read(path: string, parse: Parse<unknown> = asItIs) {
      if (!isSource(path)) return track(path, readerFor(parse));
      if (source.kind === 'other') return givenText(source, options).then((text) => parse(text, source.label));
      return track(source.label, readerFor(parse));
    }

    async function sourceHead(): Promise<string> {
      if (source.kind === 'folder') return '';
      if (isWhole) return (await givenText(source, options)).trimStart();
      if (source.kind === 'file') return track(source.label, fileHead);
      return headText(await source.bytes(), source.label, options);
    }

    const ownHead = once(() => ifExists(sourceHead()));
    const head = async (path: string) =>
      (await (isSource(path) ? ownHead() : track(path, fileHead).catch(() => ''))) ?? '';
    const keys = (path: string) => head(path).then(topLevelKeys);
    const ownKeys = once(() => keys(source.typed));

    return {
      kind: source.kind,
      root,
      named,
      options,
      head,
      keys: (path) => (isSource(path) ? ownKeys() : keys(path)),
      read: read as FormatContext['read'],
      tree: (folder) => readTree(resolve(folder), track, isEntered),
      track,
    };
  };
}

export type ContextMaker = ReturnType<typeof contextMaker>;
