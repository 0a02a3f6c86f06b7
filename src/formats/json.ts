import {
  findNodeAtLocation,
  type Node,
  type ParseError,
  type ParseOptions,
  parse,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { messageOf } from '../base/errors.ts';
import { broken, type Document, type KeyPath, lineAt } from './document.ts';

/** "CommaExpected" as "comma expected". */
const describe = ({ error }: ParseError): string =>
  printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();

function parseWith(text: string, options: ParseOptions): Document {
  const errors: ParseError[] = [];
  let data: unknown;
  try {
    data = parse(text, errors, options);
  } catch (error) {
    return broken(messageOf(error), 1);
  }
  if (errors[0]) return broken(describe(errors[0]), lineAt(text, errors[0].offset));

  let root: Node | undefined;
  function lineOf(keys: KeyPath): number | undefined {
    root ??= parseTree(text, [], options);
    if (!root || keys.length === 0) return undefined;
    const node = findNodeAtLocation(root, [...keys]);
    return node ? lineAt(text, node.offset) : lineOf(keys.slice(0, -1));
  }
  return { data, lineOf };
}

export const parseJson = (text: string): Document => parseWith(text, { disallowComments: true });

export const parseJsonWithComments = (text: string): Document => parseWith(text, {});

/** Comments and trailing commas. */
export const parseJsonc = (text: string): Document =>
  parseWith(text, { allowTrailingComma: true, allowEmptyContent: true });
