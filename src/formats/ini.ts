// INI as Python's configparser reads it. The `ini` package knows neither continued lines nor `key: value`.
import { broken, type Document, type KeyPath } from './document.ts';

/** Sections by name, each with its values as text. A continued value keeps its line breaks. */
export function parseIni(text: string): Document {
  const data: Record<string, Record<string, string>> = Object.create(null);
  const lines = new Map<string, number>();
  let section: { name: string; values: Record<string, string> } | undefined;
  let last: { key: string; indent: number } | undefined;

  for (const [index, raw] of text.split('\n').entries()) {
    const line = raw.trim();
    if (line === '' || /^[#;]/.test(line)) continue;
    const indent = raw.search(/\S/);
    if (section && last && indent > last.indent) {
      section.values[last.key] += `\n${line}`;
    } else if (line.startsWith('[') && line.includes(']')) {
      const name = line.slice(1, line.lastIndexOf(']'));
      data[name] ??= Object.create(null) as Record<string, string>;
      section = { name, values: data[name] };
      last = undefined;
      lines.set(name, index + 1);
    } else {
      const separator = line.search(/[=:]/);
      if (!section) return broken('a setting stands before any section', index + 1);
      if (separator < 1) return broken('this line is neither a section nor a setting', index + 1);
      last = { key: line.slice(0, separator).trim().toLowerCase(), indent };
      section.values[last.key] = line.slice(separator + 1).trim();
      lines.set(`${section.name}\n${last.key}`, index + 1);
    }
  }
  const lineOf = ([name, key]: KeyPath): number | undefined => lines.get(`${name}\n${key}`) ?? lines.get(`${name}`);
  return { data, lineOf };
}
