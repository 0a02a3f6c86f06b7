// PowerShell and cmd, respelt so that the analysis of POSIX shell can read them.

import { posix } from 'node:path';
import { shellWord } from '../../../base/text.ts';
import { isListed, wordsOf } from '../../../shell/words.ts';
import { PROGRAMS } from './programs.ts';
import type { Run } from './run.ts';

/** Here-strings, quoted texts and comments; then any other run of characters. */
const PIECES =
  /@(['"])\r?\n[\s\S]*?(?:\n\1@|$)|'(?:[^']|'')*'|"(?:[^"`]|`[\s\S])*"|<#[\s\S]*?(?:#>|$)|(?<=^|\s)#.*|[^'"@#<]+|[\s\S]/g;

/** A POSIX shell that passed the text on has taken "$env" for a variable of its own. */
const HOME = /(?:\$\{?env\}?|(?<![\w}])):(?:USERPROFILE|HOME)\b\}?|%(?:USERPROFILE|HOMEPATH)%|\$home\b/gi;
const SYSTEM_DRIVE = /\$\{?env\}?:SystemDrive\b\}?|%SystemDrive%/gi;

const withVariables = (text: string): string =>
  text
    .replaceAll('\\', '/')
    .replace(HOME, () => '$HOME')
    .replace(SYSTEM_DRIVE, 'C:')
    .replace(/\$\{?env\}?:(\w+)\}?/gi, '$$$1');

function respelt(piece: string): string {
  if (/^@['"]/.test(piece)) return shellWord(piece.slice(3, -3));
  if (/^<?#/.test(piece)) return '';
  if (piece.startsWith("'")) return piece.replaceAll('\\', '/');
  if (piece.startsWith('"'))
    return withVariables(piece)
      .replaceAll('$(', '(')
      .replace(/`(.)/gs, (_all, char) => (char === 'n' ? '\n' : `\\${char}`));
  return withVariables(
    piece
      .replace(/`\r?\n/g, ' ')
      .replace(/\$\{?env\}?:(\w+)\s*=\s*/gi, 'export $1=')
      .replace(/\bset\s+(?=\w+=)/gi, 'export ')
      .replace(/\$(\w+)\s*=\s*(?=[a-z])/gi, '')
      .replace(/\$(\w+)\s*=\s*/g, '$1='),
  )
    .replaceAll('`', '')
    .replace(/\$?[(){}]/g, '\n')
    .replace(/(^|[\n;|])[ \t]*&(?!&)/g, '$1 ')
    .replace(/(^|[\n;])[ \t]*(?:if|else|for|while|do|until|function|select|in)\b/gi, '$1 ');
}

export const asPosixText = (text: string): string =>
  text
    .replace(PIECES, respelt)
    // Taking the brackets out leaves operators with nothing before them.
    .replace(/(^|\n)[ \t]*(?:[;|]|&&)+/g, '$1')
    .replace(/;\s*(?=;)/g, '');

/** The text that a call of PowerShell or cmd runs. */
export function windowsScriptOf({ program, args, stdin }: Run): string | undefined {
  if (isListed('iex invoke-expression', program)) return args.filter((word) => !/^-c/i.test(word)).join(' ') || stdin;
  if (program === 'cmd') return args.slice(args.findIndex((word) => /^\/+[ck]$/i.test(word)) + 1).join(' ');
  if (program !== 'pwsh' && program !== 'powershell') return undefined;
  const after = (name: string): number =>
    args.findIndex((word) => word.length > 1 && name.startsWith(word.toLowerCase())) + 1;
  const encoded = after('-encodedcommand') || args.indexOf('-ec') + 1;
  if (encoded) return Buffer.from(args[encoded] ?? '', 'base64').toString('utf16le');
  const text = args
    .slice(
      after('-command') ||
        Math.max(
          0,
          args.findIndex((word) => !word.startsWith('-')),
        ),
    )
    .join(' ');
  return stdin ?? text;
}

const VALUED = [
  'path',
  'literalpath',
  'filepath',
  'destination',
  'newname',
  'value',
  'encoding',
  'erroraction',
  'itemtype',
  'filter',
  'include',
  'exclude',
  'ea',
];

/** PowerShell's parameters by their full names, and cmd's switches as parameters. */
function parametersOf(args: readonly string[]): { named: Map<string, string>; positional: string[] } {
  const named = new Map<string, string>();
  const positional: string[] = [];
  for (let index = 0; index < args.length; index += 1) {
    const word = args[index] ?? '';
    const given = /^-(\w+)/.exec(word)?.[1]?.toLowerCase();
    const valued = given && given !== 'f' && VALUED.find((name) => name.startsWith(given));
    if (valued) named.set(valued, word.includes(':') ? word.slice(word.indexOf(':') + 1) : (args[++index] ?? ''));
    else if (given) named.set(['recurse', 'whatif', 'append'].find((name) => name.startsWith(given)) ?? given, '');
    else if (/^(\/[a-z])+$/i.test(word)) named.set(/s/i.test(word) ? 'recurse' : word, '');
    else positional.push(word);
  }
  return { named, positional };
}

export function asPosixCommand(run: Run): Run {
  const [program] = Object.entries(PROGRAMS.windows).find(([, names]) => wordsOf(names).includes(run.program)) ?? [];
  if (!program) return run;
  const { named, positional } = parametersOf(run.args);
  if (named.has('whatif') || /^dir/i.test(named.get('itemtype') ?? '')) return { ...run, args: [] };
  const piped =
    run.pipedFrom && program === 'rm' && !named.has('filter') ? parametersOf(run.pipedFrom.argv.slice(1)) : undefined;
  const listed =
    piped &&
    !piped.named.has('filter') &&
    !piped.named.has('include') &&
    /^(gci|ls|dir|get-childitem)$/i.test(run.pipedFrom?.argv[0] ?? '');
  const fromPipe = listed ? [`${piped.named.get('path') ?? piped.positional[0] ?? '.'}/*`] : [];
  const [path = '', ...others] = [
    ...['path', 'literalpath', 'filepath'].flatMap((name) => named.get(name) ?? []),
    ...positional,
    ...fromPipe,
  ];
  const second = named.get('destination') ?? named.get('newname') ?? named.get('value') ?? others[0];
  if (program === 'rm') {
    const recursive = named.has('recurse') || named.has('rf') || named.has('fr') ? ['-r'] : [];
    return {
      ...run,
      program,
      args: [...recursive, '--', ...[path, ...others].flatMap((one) => one.split(',')).filter(Boolean)],
    };
  }
  if (program === 'rename')
    return { ...run, program: 'mv', args: [path, posix.join(posix.dirname(path), second ?? '')] };
  if (program !== 'tee') return { ...run, program, args: [path, second ?? '.'] };
  const appends = named.has('append') || /^(add-content|ac)$/.test(run.program);
  return { ...run, program, args: [...(appends ? ['-a'] : []), path], stdin: second ?? run.stdin };
}
