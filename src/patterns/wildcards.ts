// The patterns in which `*` stands for any text, and nothing else is special. The agent gate loads this.

/** It never backtracks, whatever the pattern. */
export function matchesWildcards(text: string, pattern: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return text === first;
  let position = text.startsWith(first) ? first.length : -1;
  for (const part of parts) {
    const found = position === -1 ? -1 : text.indexOf(part, position);
    position = found === -1 ? -1 : found + part.length;
  }
  return position !== -1 && text.length - last.length >= position && text.endsWith(last);
}
