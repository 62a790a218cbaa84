import { type DataRow, PosternError } from '@postern/runner/model';
import { CsvError, parse } from 'csv-parse/sync';
import { malformed } from '../files/malformed';

const SEPARATORS = [',', ';', '\t', '|'];
/** Excel's way to name the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?[ \t]*(?=[\r\n])/i;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

interface Cell {
  text: string;
  quoted: boolean;
  line: number;
}

/** Reads as newman does, and also takes the separators and empty rows that spreadsheets write. */
export function csvRows(text: string, file: string, asText = false): DataRow[] {
  const invalid = (problem: string) => new PosternError('invalid_data', `${file} ${problem}.`);
  if (/[\uFFFD\0]/.test(text)) throw invalid('is not UTF-8 text. Save it as "CSV UTF-8"');

  // A row of bare separators is a spreadsheet's empty row.
  const [header = [], ...records] = readCells(text, file).filter((row) => row.some((cell) => cell.text || cell.quoted));
  const names = header.map((cell) => cell.text);
  const hasOneName = names.filter(Boolean).length === 1;

  return records.map((cells) => {
    const stray = cells.find((cell, column) => cell.text && !names[column]);
    if (stray && hasOneName) {
      throw invalid(
        `has one column name on line ${header[0]?.line}, but more values on line ${stray.line}. ` +
          'Start the file with the column names, and quote a value that holds a separator',
      );
    }
    return Object.fromEntries(
      cells.flatMap((cell, column) => (names[column] ? [[names[column], asText ? cell.text : cellValue(cell)]] : [])),
    );
  });
}

function readCells(text: string, file: string): Cell[][] {
  const body = text.replace(SEPARATOR_LINE, '');
  try {
    const records: unknown = parse(body, {
      delimiter: SEPARATOR_LINE.exec(text)?.[1] ?? separatorOf(body),
      record_delimiter: ['\r\n', '\n', '\r'],
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      cast: (text, { quoting, lines }): Cell => ({ text, quoted: quoting, line: lines }),
    });
    return records as Cell[][];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const reason = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quote is never closed' : 'text follows a closing quote';
    throw malformed(file, 'CSV', reason, { line: Number(error.lines) - 1 });
  }
}

/** The one that the first line uses most, and a comma if it has none. */
function separatorOf(text: string): string {
  const header = /\S.*/.exec(text.slice(0, 65_536).replace(/"[^"]*"/g, 'x'))?.[0] ?? '';
  const uses = (separator: string) => header.split(separator).length;
  return SEPARATORS.reduce((best, separator) => (uses(separator) > uses(best) ? separator : best));
}

/** Without quotes a decimal is a number, unless a number cannot hold its digits. */
function cellValue({ text, quoted }: Cell): string | number {
  return !quoted && DECIMAL.test(text) && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER ? Number(text) : text;
}
