import type { Document } from './document.ts';

/** A dotenv file's variables, each with the first word of its value. */
export const variablesIn = (text: string): { name: string; value: string; line: number }[] =>
  text.split('\n').flatMap((line, index) => {
    const [, name, value = ''] = /^\s*(?:export\s+)?(\w+)\s*=\s*["']?([^\s"']*)/.exec(line) ?? [];
    return name === undefined ? [] : [{ name, value, line: index + 1 }];
  });

export function parseEnv(text: string): Document {
  const variables = variablesIn(text);
  return {
    data: Object.fromEntries(variables.map(({ name, value }) => [name, value])),
    lineOf: ([key]) => variables.findLast(({ name }) => name === key)?.line,
  };
}
