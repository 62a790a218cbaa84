import type { Collection, Environment, Item, Variable, Workspace } from '@postern/runner/model';
import type { Given, Source, SourceOptions } from '../files/given';
import type { Track } from '../files/tracked';
import type { Directory } from '../files/tree';

type Awaitable<T> = T | Promise<T>;

/** One way of saving requests. `Loaded` is what it reads them into. */
export interface Format<Loaded = Contents> {
  name: string;
  /** The file of the plugin that brought it, for messages. */
  plugin?: string;
  /** Whether a source, as it was typed, is in this format. It should read little. */
  detect(source: string, context: FormatContext): Awaitable<boolean | Claim | undefined>;
  /** Gets a file or folder as an absolute path, and any other source as it was typed. Runs again when a file changes. */
  load(source: string, context: FormatContext): Awaitable<Loaded>;
  /** The paths of this format's workspaces in a folder that no format has claimed. The folder itself may be one. */
  find?(tree: Directory, context: FormatContext): Awaitable<string[]>;
  /** Reads a file that the user has named as an environment or as globals, if it is in this format's shape. */
  readEnvironment?(text: string, file: string): Awaitable<Environment | Environment[] | undefined>;
}

/** A yes from `detect`, with more about the workspace. */
export interface Claim {
  /** The folder that uploads and `require` stay inside, if it is not the source's own. */
  root?: string;
  /** Default: the name of the file or folder. */
  name?: string;
}

/** Turns a file's text into a value. `file` is its name for messages. */
export type Parse<T> = (text: string, file: string) => Awaitable<T>;

/**
 * How a format reads. Each method takes an absolute path, or the source, which may also be a URL, a pipe or a parsed
 * object. It handles byte order marks, gzip and the size limit, and the workspace is loaded anew when the path changes.
 */
export interface FormatContext {
  /** `other` is a source that is not on the disk. */
  kind: Given['kind'];
  /** The folder of the workspace: the one that `detect` gave, or else the source's own, or else the current one. */
  root: string;
  /** The absolute paths of the environment and globals files that the user has named. They are read for you. */
  named: string[];
  options: WorkspaceOptions;
  /** The start of a file's text, without leading white space. It is empty for a folder, and for what does not exist. */
  head(source: string): Promise<string>;
  /** The top-level keys that `head` shows, if it is JSON or YAML. */
  keys(source: string): Promise<string[]>;
  read(source: string): Promise<string>;
  /** While the file is unchanged, the same `parse` function is not called for it again. */
  read<T>(source: string, parse: Parse<T>): Promise<T>;
  /** All below a folder, but for `node_modules` and hidden folders. `skipped` tells of those that cannot be read. */
  tree(folder: string): Promise<{ tree: Directory; skipped: string[] }>;
  /** For reading a path in another way. */
  track: Track;
}

/** What a format reads. An id may be empty, and is then derived from the names. */
export interface Contents {
  collections: Collection[];
  environments?: Environment[];
  globals?: Variable[];
  warnings?: string[];
  /** The absolute paths of the files that may hold secrets. Default: the source, if it is a file. */
  files?: string[];
  /** The folder or request of `collections` that the source names, if it names only a part of the workspace. */
  selected?: Item;
}

export interface LoadedWorkspace extends Workspace {
  /** What was found and left out, such as a collection in Postman's first format. */
  warnings: string[];
  /** The absolute paths of the collections, environments and globals, which may hold secrets. */
  files: string[];
  /** The id of the folder or request that the source names, if it names only a part of the workspace. */
  selected?: string;
}

export interface WorkspaceOptions extends SourceOptions {
  /** EasyPostman's own folder. Without it, neither its registry nor its globals are read. */
  dataRoot?: string;
  /** More environments. The first becomes the active one, unless the list holds the name of one to choose. */
  environmentFiles?: Source[];
  /** A workspace that lacks the named environment keeps its default, with a warning. One that loses it still fails. */
  mayLackEnvironment?: boolean;
  /** More globals, which beat those of the workspace. */
  globalsFiles?: Source[];
  /** More formats, which are asked before the built-in ones. What they return is checked. */
  formats?: Format<unknown>[];
}
