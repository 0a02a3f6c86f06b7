const CODES = { red: 31, green: 32, yellow: 33, bold: 1, dim: 2 };

export type Style = Record<keyof typeof CODES, (text: string) => string>;

/** Colours for a terminal, and none for anything else. */
export function styleFor(stream: NodeJS.WriteStream): Style {
  const coloured = stream.isTTY && stream.hasColors();
  const painters = Object.entries(CODES).map(([name, code]) => [
    name,
    (text: string) => (coloured ? `\x1b[${code}m${text}\x1b[0m` : text),
  ]);
  return Object.fromEntries(painters) as Style;
}
