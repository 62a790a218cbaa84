import { join } from 'node:path';
import { tempDir } from '../../../../test/support/files';

export const definition = (name, base_url = 'https://api.test', fields = {}) => ({
  name,
  description: `About ${name}`,
  base_url,
  path: '/',
  method: 'GET',
  ...fields,
});

export const fileOf = (name, content) => join(tempDir({ [name]: content }), name);

export const storeFile = (apis, variables = {}) =>
  fileOf('apis.json', { version: '1.0.0', info: { title: 'Test', version: '1' }, apis, variables });

export const toolNames = async (client) => (await client.listTools()).tools.map(({ name }) => name);
