import type { Document } from './document.ts';

/** A dotenv file's variables, each with the first word of its value. */
export function parseEnv(text: string): Document {
  const entries = text.split('\n').flatMap((line, index) => {
    const [, name, value = ''] = /^\s*(?:export\s+)?(\w+)\s*=\s*["']?([^\s"']*)/.exec(line) ?? [];
    return name === undefined ? [] : [{ name, value, line: index + 1 }];
  });
  return {
    data: Object.fromEntries(entries.map(({ name, value }) => [name, value])),
    lineOf: ([key]) => entries.findLast(({ name }) => name === key)?.line,
  };
}
