// A Jenkinsfile, by its `sh` steps: https://www.jenkins.io/doc/book/pipeline/syntax/

import type { Location } from '../../base/location.ts';
import { resolvePath } from '../../base/paths.ts';
import { lineAt } from '../../formats/document.ts';
import type { Muting } from '../../shell/command.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { neverRuns, type Reading, rejected, tolerated } from '../check-run.ts';
import { Runs } from '../runs/runs.ts';
import { traceStep } from '../runs/trace-step.ts';
import { type Provider, TRIGGERS, type Trigger } from './provider.ts';

/** Groovy's tokens: comments, the four kinds of string, words, and single signs. */
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|'''[\s\S]*?(?:'''|$)|"""[\s\S]*?(?:"""|$)|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\w+|\n|\S/g;
const MAX_NESTING = 64;

interface Token {
  text: string;
  offset: number;
}

/** The tokens up to the end of a line, or to the block in braces that they open. */
interface Statement {
  head: Token[];
  body?: Statement[];
}

/** Undefined if the braces do not match. */
function parse(text: string): Statement[] | undefined {
  const open: { list: Statement[]; parentheses: number }[] = [{ list: [], parentheses: 0 }];
  let head: Token[] = [];
  for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
    const block = open.at(-1);
    if (!block || open.length > MAX_NESTING) return undefined;
    if (/^\/[/*]/.test(token)) continue;
    if (token === '(' || token === ')') block.parentheses += token === '(' ? 1 : -1;
    const continues = block.parentheses > 0 || head.at(-1)?.text === ',';
    if (!'{};\n'.includes(token)) head.push({ text: token, offset });
    if (!'{};\n'.includes(token) || (token === '\n' && continues)) continue;
    const body = token === '{' ? [] : undefined;
    if (head.length > 0 || body) block.list.push({ head, body });
    head = [];
    if (body) open.push({ list: body, parentheses: 0 });
    if (token === '}') open.pop();
  }
  return open.length === 1 ? [...(open[0]?.list ?? []), { head }] : undefined;
}

const isString = ({ text }: Token): boolean => /^['"]./s.test(text);
const unquoted = ({ text }: Token): string =>
  text.replace(/^('''|"""|['"])([\s\S]*)\1$/, '$2').replace(/\\(['"$\\])/g, '$1');
const wordsOf = (statements: Statement[] = []): string[] =>
  statements.flatMap(({ head, body }) => [...head.map(({ text }) => text), ...wordsOf(body)]);

interface StageScope {
  trigger: Trigger;
  stage: string;
  cwd: string;
  muted?: Muting;
}

function isSkipped(when: string, trigger: Trigger): boolean {
  if (/^expression (return )?false$|^(buildingTag|tag)\b/.test(when)) return true;
  return trigger === 'push' ? when.startsWith('changeRequest') : /^branch \S+$|^not changeRequest/.test(when);
}

/** What a block does to the failures inside it. */
function mutingOf(
  { head, body }: Statement,
  next: Statement | undefined,
  trigger: Trigger,
  at: Location,
): Muting | undefined {
  const words = head.map(({ text }) => text).join(' ');
  const when = body?.find((one) => one.head[0]?.text === 'when');
  if (words === 'if ( false )' || (when && isSkipped(wordsOf(when.body).join(' '), trigger))) {
    return neverRuns(at, 'condition-false');
  }
  const caught =
    words === 'try' &&
    next?.head[0]?.text === 'catch' &&
    !/\b(throw|error|FAILURE)\b/.test(wordsOf(next.body).join(' '));
  if (!caught && !/^warnError|^catchError.*buildResult : (.(SUCCESS|UNSTABLE)|null)/.test(words)) return undefined;
  return tolerated(at, head[0]?.text ?? '');
}

function read(tree: Tree, path: string): Reading {
  const text = tree.text(path) ?? '';
  const statements = parse(text);
  if (!statements) return { runs: [], stops: [rejected({ path, message: 'its braces do not match' })] };
  const runs = new Runs(tree);
  const locate = (token?: Token): Location => ({ path, line: token && lineAt(text, token.offset) });

  function readStep(head: Token[], { trigger, stage, cwd, muted }: StageScope): void {
    const start = head.findIndex((token) => ['sh', 'bat', 'pwsh', 'powershell'].includes(token.text));
    const named = head.findIndex((token) => token.text === 'script');
    const script = start === -1 ? undefined : head.slice(Math.max(start, named)).find(isString);
    if (!script) return;
    const at = locate(script);
    const dropped = start === 0 && /returnStatus : true/.test(wordsOf([{ head }]).join(' '));
    const own = dropped ? tolerated(at, 'returnStatus') : undefined;
    const shell = unquoted(script);
    const commands = traceStep(tree, { text: shell, at, cwd, errexit: !/^#!(?!.* -\w*e)/.test(shell) });
    runs.add(commands, {
      trigger,
      job: { path, name: stage },
      step: { at, name: '' },
      muted: muted ?? own,
    });
  }

  function walk(list: Statement[], scope: StageScope): void {
    for (const [index, statement] of list.entries()) {
      const { head, body } = statement;
      readStep(head, scope);
      const [word, argument] = [head[0]?.text, head.filter(isString).map(unquoted)[0] ?? ''];
      if (!body || word === 'post') continue;
      walk(body, {
        trigger: scope.trigger,
        stage: word === 'stage' ? argument : scope.stage,
        cwd: word === 'dir' ? (resolvePath(scope.cwd, argument) ?? '') : scope.cwd,
        muted: scope.muted ?? mutingOf(statement, list[index + 1], scope.trigger, locate(head[0])),
      });
    }
  }

  for (const trigger of TRIGGERS) walk(statements, { trigger, stage: '', cwd: '' });
  return { runs: runs.all, stops: [] };
}

export const jenkins: Provider = { files: ['Jenkinsfile'], read };
