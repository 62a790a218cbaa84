// Both versions are brought into one tree, whose fields have the names that version 4 gives them.
import { checkNesting } from '../files/limits';
import { asText, asWord, isRecord } from '../files/values';

type Fields = Record<string, unknown>;

export interface Resource {
  /** Version 4's `_type`, such as `request` or `request_group`. */
  type: string;
  id: string;
  fields: Fields;
  /** In their order. */
  children: Resource[];
}

export const fieldsIn = (value: unknown): Fields => (isRecord(value) ? value : {});
const recordsIn = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isRecord) : []);

const sortKey = ({ fields }: Resource) => Number(asText(fields.metaSortKey)) || 0;

/** Those without a key stay in the order of the file. */
const sorted = (resources: Resource[]) => resources.sort((a, b) => sortKey(a) - sortKey(b));

/** What an export that is meant for any workspace names as the parent of its sub-environments. */
const BASE_ENVIRONMENT = '__BASE_ENVIRONMENT_ID__';

/** The workspaces of a version 4 export. What belongs to none of them goes to a workspace without a name. */
export function version4Tree(content: Fields, file: string): Resource[] {
  const all = recordsIn(content.resources);
  if (all.some(({ parentId }) => parentId === BASE_ENVIRONMENT) && !all.some(({ _id }) => _id === BASE_ENVIRONMENT)) {
    all.push({ _id: BASE_ENVIRONMENT, _type: 'environment', parentId: '__WORKSPACE_ID__' });
  }
  const byParent = new Map<string, Fields[]>();
  const ids = new Set(all.map(({ _id }) => asText(_id)));
  const roots: Fields[] = [];
  for (const fields of all) {
    const parent = asText(fields.parentId);
    if (asWord(fields._type) === 'workspace' || !parent || !ids.has(parent)) roots.push(fields);
    else if (byParent.has(parent)) byParent.get(parent)?.push(fields);
    else byParent.set(parent, [fields]);
  }

  function build(fields: Fields, depth: number): Resource {
    checkNesting(depth, file);
    const id = asText(fields._id) ?? '';
    const children = byParent.get(id) ?? [];
    // Of two resources with one id, the first gets the children.
    byParent.delete(id);
    return { type: asWord(fields._type), id, fields, children: sorted(children.map((each) => build(each, depth + 1))) };
  }

  const built = roots.map((fields) => build(fields, 0));
  // Folders that are each other's parents are reached from no root.
  for (const [parent, children] of byParent) {
    byParent.delete(parent);
    for (const fields of children) built.push(build(fields, 0));
  }
  const workspaces = built.filter(({ type }) => type === 'workspace');
  const orphans = sorted(built.filter(({ type }) => type !== 'workspace'));
  const [only] = workspaces;
  if (only && workspaces.length === 1) return [{ ...only, children: [...only.children, ...orphans] }];
  return [...workspaces, { type: 'workspace', id: '', fields: {}, children: orphans }];
}

export function version5Tree(content: Fields, file: string): Resource[] {
  function build(saved: Fields, type: string, children: Resource[] = []): Resource {
    const [meta, scripts, settings] = [fieldsIn(saved.meta), fieldsIn(saved.scripts), fieldsIn(saved.settings)];
    const fields = {
      description: meta.description,
      isPrivate: meta.isPrivate,
      metaSortKey: meta.sortKey,
      preRequestScript: scripts.preRequest,
      afterResponseScript: scripts.afterResponse,
      settingEncodeUrl: settings.encodeUrl,
      settingFollowRedirects: settings.followRedirects,
      settingSendCookies: fieldsIn(settings.cookies).send,
      settingDisableRenderRequestBody: settings.renderRequestBody === false,
      ...saved,
    };
    return { type, id: asText(meta.id) ?? '', fields, children };
  }

  function items(list: unknown, depth: number): Resource[] {
    checkNesting(depth, file);
    return sorted(recordsIn(list).map((saved) => build(saved, typeOf(saved), items(saved.children, depth + 1))));
  }

  const base = fieldsIn(content.environments);
  const subEnvironments = sorted(recordsIn(base.subEnvironments).map((saved) => build(saved, 'environment')));
  return [
    build(content, 'workspace', [
      ...items(content.collection, 0),
      build(base, 'environment', subEnvironments),
      build(fieldsIn(content.cookieJar), 'cookie_jar'),
      ...recordsIn(content.testSuites).map((saved) => build(saved, 'unit_test_suite')),
    ]),
  ];
}

function typeOf(saved: Fields): string {
  const id = asText(fieldsIn(saved.meta).id) ?? '';
  if (id.startsWith('ws-req')) return 'websocket_request';
  if (id.startsWith('socketio-req')) return 'socketio_request';
  if (id.startsWith('greq') || 'reflectionApi' in saved || 'protoMethodName' in saved) return 'grpc_request';
  return 'children' in saved || !('method' in saved || 'url' in saved) ? 'request_group' : 'request';
}
