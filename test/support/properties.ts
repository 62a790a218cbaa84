/** Seeded and quick. `FUZZ_RUNS` turns every property into a fuzzer, with a new seed each time. */
export function checks(runs = 200) {
  const fuzzRuns = Number(process.env.FUZZ_RUNS);
  return fuzzRuns ? { numRuns: fuzzRuns } : { numRuns: runs, seed: 20 };
}
