/** VS Code cuts a description at 1,024 characters for some models. */
const MAX_LENGTH = 1023;

export function clientDescription(text: string, maxLength = MAX_LENGTH): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
