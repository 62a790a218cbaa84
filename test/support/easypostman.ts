import { tempDir } from './files';

/** A request node. Its id is also its name, unless `fields` says otherwise. */
export const request = (id, url, fields = {}) => ({ type: 'request', data: { id, name: id, url, ...fields } });

export const group = (id, children, fields = {}) => ({ type: 'group', id, name: id, children, ...fields });

export const rows = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));

export const bearer = (authToken) => ({ authType: 'Bearer Token', authToken });

/** An EasyPostman workspace with one collection, `shop`, and one environment, `Local`. */
export function workspace(children, { variables = {}, collection, files } = {}) {
  return tempDir({
    'collections.json': [group('shop', children, collection)],
    'environments.json': [{ id: 'local', name: 'Local', active: true, variableList: rows(variables) }],
    ...files,
  });
}
