import fc from 'fast-check';
import { dump } from 'js-yaml';

const WORDS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '$ref',
  '#',
  '#/paths',
  '%',
  '\0',
  '\ud800',
  '../x',
  '/',
];
const MARKS = [...'{}[]":,;\'#&*!|>-=\\\n\r\t \0\uFEFF', '&a ', '*a', '<<: ', '!!int ', '---\n', '007', '1e999', '\\u'];

/** Every key and scalar of a sample, so that a mutation can put a word of the format in the wrong place. */
const wordsOf = (value) =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, item]) => [key, ...wordsOf(item)])
    : [value];

const slotsOf = (holder) =>
  typeof holder === 'object' && holder
    ? Object.keys(holder).flatMap((key) => [[holder, key], ...slotsOf(holder[key])])
    : [];

/** The sample, with a few of its values replaced, moved or removed. */
export function mutatedValue(sample) {
  const word = fc.oneof(fc.constantFrom(...wordsOf(sample)), fc.constantFrom(...WORDS, null, true, -1, 0.5, 1e21));
  const { junk } = fc.letrec((tie) => ({
    junk: fc.oneof(
      { maxDepth: 2 },
      word,
      fc.array(tie('junk'), { maxLength: 2 }),
      fc.dictionary(word.map(String), tie('junk'), { maxKeys: 3 }),
    ),
  }));
  const edit = fc.tuple(
    fc.noBias(fc.nat()),
    fc.constantFrom('replace', 'replace', 'remove', 'copy'),
    junk,
    fc.noBias(fc.nat()),
  );
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const root = [structuredClone(sample)];
    for (const [place, action, value, other] of edits) {
      const slots = slotsOf(root);
      const [holder, key] = slots[place % slots.length];
      const [source, sourceKey] = slots[other % slots.length];
      if (action === 'remove' && holder !== root) delete holder[key];
      else holder[key] = structuredClone(action === 'copy' ? source[sourceKey] : value);
    }
    return JSON.parse(JSON.stringify(root))[0];
  });
}

/** The bytes, cut short or with a few stretches overwritten. */
export function mutatedBytes(sample) {
  const inserted = fc.oneof(fc.constantFrom(...MARKS), fc.uint8Array({ maxLength: 3 }));
  const edit = fc.tuple(
    fc.noBias(fc.nat(Buffer.byteLength(sample))),
    fc.constantFrom(0, 0, 1, 1, 5, Infinity),
    inserted,
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, length, text]) =>
          Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at + length)]),
        Buffer.from(sample),
      ),
    );
}

/** A file of that name, damaged in its values or in its bytes. */
export function mutatedFile(name, sample) {
  if (typeof sample === 'string' || sample instanceof Uint8Array) return mutatedBytes(sample);
  const write = name.endsWith('.yaml') ? dump : (value) => JSON.stringify(value, null, 1);
  const values = mutatedValue(sample).map((value) => write(value));
  return fc.oneof({ arbitrary: values, weight: 3 }, mutatedBytes(write(sample)));
}
