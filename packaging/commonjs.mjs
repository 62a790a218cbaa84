// Writes the `require` targets of the package in the current folder. Node and bundlers take the ES modules themselves,
// so these are for a loader that cannot, which is Jest's. They hand the work to Node's own loader: a second build would
// give a program two copies of every class.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

for (const targets of Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports)) {
  const module = `./${basename(targets.default)}`;
  const loader = "require('node:vm').runInThisContext('process').getBuiltinModule('node:module')";
  writeFileSync(targets.require.default, `module.exports = { ...${loader}.createRequire(__filename)('${module}') };\n`);
  writeFileSync(targets.require.types, `export * from '${module}';\n`);
}
