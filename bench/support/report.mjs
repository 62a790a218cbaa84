export const ms = (value) =>
  value >= 10_000 ? `${(value / 1000).toFixed(1)} s` : `${value.toFixed(value < 20 ? 2 : 0)} ms`;
export const mib = (bytes) => `${(bytes / 2 ** 20).toFixed(0)} MiB`;

/** Prints one row: `ours` as a ratio of `theirs`, against the target `atMost` or `atLeast` if there is one. */
export function report(measure, { ours, theirs, peer, unit = ms, atMost, atLeast }) {
  const ratio = ours / theirs;
  const number = (value) => Number(value.toPrecision(3));
  const isMet = ratio <= (atMost ?? Number.POSITIVE_INFINITY) && ratio >= (atLeast ?? 0);
  const bound = atMost ? `≤ ${number(atMost)}` : atLeast && `≥ ${number(atLeast)}`;
  const target = bound ? `${bound}, ${isMet ? 'met' : 'MISSED'}` : '';
  console.log(`| ${measure} | ${unit(ours)} | ${peer}: ${unit(theirs)} | ${number(ratio)} | ${target} |`);
}
