// What a reporter of your own can build on.
export { jsonReporter } from './reporters/json';
export { type Destination, reportFile, timeStamp } from './reporters/output';
export { type Problem, problemsOf } from './reporters/reporter';
export {
  counted,
  duration,
  endNotes,
  exchangeTexts,
  figure,
  planFacts,
  problemFacts,
  size,
  statusOf,
  streamSummary,
  timingRows,
  VERDICTS,
} from './reporters/wording';
export { oneLine, printable } from './show/escape';
