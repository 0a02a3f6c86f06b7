import { parse, TomlError } from 'smol-toml';
import { messageOf } from '../base/errors.ts';
import { broken, type Document, lineByKeys } from './document.ts';

export function parseToml(text: string): Document {
  try {
    return { data: parse(text), lineOf: (keys) => lineByKeys(text, keys) };
  } catch (error) {
    return broken(messageOf(error).split('\n')[0] ?? '', error instanceof TomlError ? error.line : 1);
  }
}
