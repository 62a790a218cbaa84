import { basename } from 'node:path';
import { type Environment, PosternError } from '@postern/runner/model';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import { asText } from '../files/values';
import type { Contents } from '../workspace/format';
import { fieldsIn, type Resource, version4Tree, version5Tree } from './resources';
import { type ExportFile, WorkspaceReader } from './workspace';

const ID = /\b_?id"?:\s*["']?([\w-]+)/;
/** Those that are read, and those that hold nothing to send. */
const KNOWN_TYPE =
  /^((websocket_|grpc_|socketio_)?request|request_group|environment|cookie_jar|api_spec|\w+_payload|(proto|mock)(_\w+)?)$/;

async function readWorkspaces(text: string, label: string) {
  const content = fieldsIn(await parseJsonOrYaml(text, label));
  const version = Number(asText(content.__export_format));
  if (version < 3) {
    throw new PosternError('unsupported_format', `${label} is in Insomnia's format ${version}. Export it again.`);
  }
  const workspaces = ('resources' in content ? version4Tree : version5Tree)(content, label);
  const file = exportFile(text, label);
  const read = workspaces.map((workspace) => ({ workspace, ...new WorkspaceReader(workspace, file).read() }));
  return { read, warnings: [...file.warnings, ...workspaces.flatMap((workspace) => leftOut(workspace, label))] };
}

/** An export that is named for its environments: the base, and each sub-environment with the base under it. */
export async function readEnvironments(text: string, label: string): Promise<Environment[]> {
  const { read } = await readWorkspaces(text, label);
  return read.flatMap(({ collection: { name, variables = [] }, environments }) => [
    ...(variables.length > 0 ? [{ name: name || basename(label), variables }] : []),
    ...environments.map((each) => ({ ...each, variables: [...variables, ...each.variables] })),
  ]);
}

/** An export in version 4 or 5. Each of its workspaces is a collection. */
export async function readExport(text: string, label: string): Promise<Contents> {
  const { read, warnings } = await readWorkspaces(text, label);
  const withRequests = read.filter(({ collection }) => collection.items.length > 0);
  if (withRequests.length === 0) {
    throw new PosternError('no_collections', `${label} holds no requests. Export a collection that has some.`);
  }
  const stem = basename(label).replace(/\.(json|ya?ml)(\.gz)?$/i, '');
  const globals = read.filter(({ workspace }) => workspace.fields.scope === 'environment');
  const owners = [...new Set([...withRequests, ...globals])].filter(({ environments }) => environments.length > 0);
  return {
    collections: withRequests.map(({ collection }) => ({ ...collection, name: collection.name || stem })),
    environments: owners.flatMap(({ collection, environments }) =>
      environments.map((each) => (owners.length > 1 ? { ...each, name: `${collection.name} / ${each.name}` } : each)),
    ),
    globals: globals.flatMap(({ collection }) => collection.variables ?? []),
    warnings: [...new Set(warnings)],
  };
}

function exportFile(text: string, label: string): ExportFile {
  let lines: Map<string | undefined, number> | undefined;
  return {
    label,
    warnings: [],
    placeOf({ id }) {
      lines ??= new Map(text.split('\n').map((line, index) => [ID.exec(line)?.[1], index + 1]));
      return { file: basename(label), line: lines.get(id) };
    },
  };
}

function leftOut({ children }: Resource, label: string): string[] {
  return children.flatMap((child) => {
    const { type, fields } = child;
    const name = asText(fields.name) ?? '';
    if (type === 'unit_test_suite') {
      return `${label}: the test suite "${name}" is left out. Move its tests to after-response scripts.`;
    }
    return KNOWN_TYPE.test(type)
      ? leftOut(child, label)
      : `${label}: "${name}" is left out, because its _type is unknown.`;
  });
}
