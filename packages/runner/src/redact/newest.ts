/** The last texts of a list, each once, as many as fit both limits. One that is too long by itself is left out. */
export function newest(texts: readonly string[], limit: { count: number; characters: number }): string[] {
  const kept = new Set<string>();
  let room = limit.characters;
  for (let index = texts.length - 1; index >= 0 && kept.size < limit.count; index--) {
    const text = texts[index] ?? '';
    if (text.length > room || kept.has(text)) continue;
    kept.add(text);
    room -= text.length;
  }
  return [...kept].reverse();
}
