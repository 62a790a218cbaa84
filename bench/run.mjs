// Runs the benchmarks in this folder: all of them, or those named, as in `pnpm bench workspace`.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.mjs') && file !== 'run.mjs')
  .map((file) => file.slice(0, -'.mjs'.length));
const names = process.argv.length > 2 ? process.argv.slice(2) : available;
const unknown = names.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${available.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log('| Measure | Postern | Compared with | Ratio | Target |\n|---|---|---|---|---|');
for (const name of names) await (await import(`./${name}.mjs`)).default();
