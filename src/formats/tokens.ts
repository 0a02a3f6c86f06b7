// Source code as words, strings and marks, without its comments: enough to tell code from text about code.
import jsTokens from 'js-tokens';

export type Language = 'javascript' | 'python' | 'go' | 'rust' | 'php' | 'java';

export interface Token {
  kind: 'word' | 'string' | 'mark';
  text: string;
  offset: number;
}

const SLASH_COMMENTS = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const quoted = (quote: string, breaks = ''): string => String.raw`${quote}(?:[^${quote}\\${breaks}]+|\\[^])*${quote}?`;

/** What a comment and a string look like. One that is never closed runs to the end, so nothing is scanned twice. */
const SYNTAX = {
  python: ['#.*', `"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${quoted('"', '\\n')}|${quoted("'", '\\n')}`],
  go: [SLASH_COMMENTS, `\`[^\`]*\`?|${quoted('"', '\\n')}|${quoted("'", '\\n')}`],
  // Also Kotlin, Groovy and C#.
  java: [
    SLASH_COMMENTS,
    `"""[^]*?(?:"""|$)|@"(?:[^"]|"")*"?|\`[^\`\\n]*\`?|${quoted('"', '\\n')}|${quoted("'", '\\n')}`,
  ],
  rust: [
    SLASH_COMMENTS,
    String.raw`b?r(?<hashes>#*)"[^]*?(?:"\k<hashes>|$)|${quoted('"')}|'(?:[^'\\]|\\.[^'\n]{0,8})'`,
  ],
  php: [
    String.raw`${SLASH_COMMENTS}|#(?!\[).*`,
    String.raw`<<<[ \t]*["']?(?<label>\w+)[^]*?(?:\n[ \t]*\k<label>\b|$)|${quoted('"')}|${quoted("'")}`,
  ],
};

const KINDS: Record<string, Token['kind'] | undefined> = {
  IdentifierName: 'word',
  PrivateIdentifier: 'word',
  JSXIdentifier: 'word',
  NumericLiteral: 'word',
  StringLiteral: 'string',
  NoSubstitutionTemplate: 'string',
  TemplateHead: 'string',
  TemplateMiddle: 'string',
  TemplateTail: 'string',
  RegularExpressionLiteral: 'string',
  JSXString: 'string',
  JSXText: 'string',
  Punctuator: 'mark',
  JSXPunctuator: 'mark',
};

function* javaScriptTokens(text: string, jsx: boolean): Generator<Token> {
  let offset = 0;
  for (const { type, value } of jsx ? jsTokens(text, { jsx }) : jsTokens(text)) {
    const kind = KINDS[type];
    if (kind) yield { kind, text: value, offset };
    offset += value.length;
  }
}

export function* tokensOf(text: string, language: Language, jsx = false): Generator<Token> {
  if (language === 'javascript') return yield* javaScriptTokens(text, jsx);
  const [comment, string] = SYNTAX[language];
  const pattern = new RegExp(`(?<comment>${comment})|(?<string>${string})|(?<word>[\\w$\\x80-\\uffff]+)|\\S`, 'g');
  for (const { 0: found, groups, index } of text.matchAll(pattern)) {
    if (!groups?.comment)
      yield { kind: groups?.string ? 'string' : groups?.word ? 'word' : 'mark', text: found, offset: index };
  }
}
