// PowerShell and cmd steps, rewritten line for line as the POSIX shell script that ends with the same status.
// Neither stops when a program fails. GitHub and Azure end the step with the status of the last program.
import type { Command, Script } from '../../shell/command.ts';
import { toolOf } from '../../shell/tools.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { traceStep } from '../runs/trace-step.ts';

const TOKEN = /<#[\s\S]*?#>|(?<!\S)#.*|@(["'])\n[\s\S]*?\n\1@|"(?:`.|[^"`])*"|'[^']*'|\$\{\w+\}|`\n|[\s\S]/g;
const KEYWORD = /^(if|elseif|else|foreach|for|while|try|catch|finally|switch|function)\b\s*(?:\((.*)\))?/is;
/** Cmdlets, and their aliases on Windows, set no exit code. */
const CMDLET =
  /^([A-Z][a-z]+-[A-Z]\w*|(write|set|get|new|remove|copy|push|pop)-\w+|cat|clear|cls|copy|cp|del|dir|echo|erase|gc|gci|irm|iwr|ls|md|mkdir|move|mv|ni|pwd|rd|ren|ri|rm|rmdir|sleep|sls|start|type|write)(\s|$)/;
const STOPS_ON_FAILURE = /^\$PSNativeCommandUseErrorActionPreference\s*=\s*\$true/i;

/** A statement, with what ends it: a line break, ";", or a brace that opens or closes a block. */
interface Statement {
  text: string;
  end: string;
  /** How many line breaks are inside it. */
  breaks: number;
}

function statementsOf(script: string): Statement[] {
  const statements: Statement[] = [];
  let [text, depth, breaks] = ['', 0, 0];
  for (const [token] of `${script}\n`.matchAll(TOKEN)) {
    const opensBlock = token === '{' && KEYWORD.test(text.trim());
    const goesOn = token === '\n' && (/(\||&&)\s*$/.test(text) || KEYWORD.test(text.trim()));
    if (depth === 0 && !goesOn && (opensBlock || ['\n', ';', '}'].includes(token))) {
      statements.push({ text: text.trim(), end: token, breaks });
      [text, breaks] = ['', 0];
      continue;
    }
    depth = Math.max(0, depth + Number(token === '(' || token === '{') - Number(token === ')' || token === '}'));
    breaks += token.split('\n').length - 1;
    text += /^(<?#|`?\n)/.test(token) ? ' ' : token.replaceAll('\n', ' ');
  }
  return statements;
}

/** Only tests of an exit code are read. */
function testOf(condition = ''): string {
  const plain = condition.trim().replace(/^(?:-not|!)\s*\$\?$/, '$LASTEXITCODE');
  const [, name, operator = '-ne', number = '0'] = /^\$(\w+)(?:\s+(-(?:eq|ne|gt|ge|lt))\s+(\d+))?$/i.exec(plain) ?? [];
  return name ? `[ "$${name.toUpperCase()}" ${operator.toLowerCase()} ${number} ]` : '[ -n "$UNKNOWN" ]';
}

const wordsIn = (text: string): string =>
  text
    .replace(/^[&.]\s+/, '')
    .replace(/\$env:(\w+)/gi, '$${$1}')
    .replace(/\$null\b/g, '/dev/null')
    .replaceAll('\\', '/')
    .replace(/`./g, '');

/** What follows a program's failure: the next statement, the end of the script, or a catch block. */
type OnFailure = 'goes-on' | 'stops' | 'is-caught';

function commandOf(text: string, onFailure: OnFailure): string {
  if (/^(throw|write-error)\b/i.test(text)) return 'exit 1';
  if (/^exit\b/i.test(text)) return `exit ${/\$\w+|\d+/.exec(text)?.[0].toUpperCase() ?? 0}`;
  if (/^(cd|pushd|set-location|push-location)\s/i.test(text)) return wordsIn(text.replace(/^\S+( -Path)?/i, 'pushd'));
  if (/^(popd|pop-location)/i.test(text)) return 'popd';
  const [, isVariable, name, value = ''] = /^\$(?:(env:)|global:)?(\w+)\s*=\s*(.*)/is.exec(text) ?? [];
  if (name && isVariable) return /^(\w+|"[^"$`]*"|'[^']*')$/.test(value) ? `export ${name}=${value}` : ':';
  if (name && /^(\$\w+|\d+)$/.test(value)) return `${name.toUpperCase()}=${value.toUpperCase()}`;
  const call = name ? value : text;
  if (!/^(&\s|[a-z.\\/])/i.test(call) || CMDLET.test(call)) return ':';
  // A cmdlet further down the pipe leaves the program's status alone.
  const program = wordsIn(
    call.replace(/\s\|\s+[A-Z][a-z]+-\w+.*/s, '').replace(/@?\([^()]*\)(?=(\s|$))/g, '"$UNKNOWN"'),
  );
  if (onFailure === 'stops') return `${program} || exit 1`;
  const saved = `${program}; LASTEXITCODE=$?`;
  return onFailure === 'is-caught' ? `if [ $LASTEXITCODE -eq 0 ]; then ${saved}; fi` : saved;
}

/** Every block becomes an `if`. A loop is one that may be entered. */
function openingOf(keyword: string, condition: string | undefined, stops: boolean): string {
  if (keyword === 'else') return 'else :; ';
  if (keyword === 'try' || keyword === 'finally') return 'if true; then :; ';
  // A failing program throws nothing, unless it is set to.
  const test =
    keyword === 'catch' ? (stops ? testOf('$LASTEXITCODE') : 'false') : testOf(keyword.endsWith('if') ? condition : '');
  return `${keyword === 'elseif' ? 'elif' : 'if'} ${test}; then :; `;
}

function fromPowerShell(script: string): string {
  const statements = statementsOf(script);
  const catches = statements.some(({ text }) => /^catch\b/i.test(text));
  const blocks: string[] = [];
  let stops = false;
  const parts = statements.map(({ text, end, breaks }, index) => {
    const [, keyword = '', condition] = KEYWORD.exec(text) ?? [];
    const lines = '\n'.repeat(breaks + Number(end === '\n'));
    if (end === '{') {
      blocks.push(keyword.toLowerCase());
      return openingOf(keyword.toLowerCase(), condition, stops) + lines;
    }
    stops ||= STOPS_ON_FAILURE.test(text);
    const onFailure = !stops ? 'goes-on' : catches && blocks.includes('try') ? 'is-caught' : 'stops';
    const command = text === '' || keyword ? '' : `${commandOf(text, onFailure)}; `;
    if (end !== '}' || !blocks.pop()) return command + lines;
    const next = statements.find((one, at) => at > index && one.text !== '');
    return command + (/^else(if)?\b/i.test(next?.text ?? '') ? '' : 'fi; ') + lines;
  });
  return `LASTEXITCODE=0; ${parts.join('')}${'fi; '.repeat(blocks.length)}exit $LASTEXITCODE`;
}

/** The few forms in which a batch file looks at a status, as PowerShell has them. */
const fromCmd = (script: string): string =>
  script
    .replace(/^\s*(rem\b|::|@echo|set ).*/gim, '')
    .replace(/^\s*@?call /gim, '')
    .replace(/\^\n/g, '`\n')
    .replace(/^\s*if (?:errorlevel 1|%errorlevel% neq 0) \(?(exit[^)\n]*)\)?/gim, 'if ($LASTEXITCODE) { $1 }')
    .replace(/exit \/b/gi, 'exit')
    .replace(/%errorlevel%/gi, '$LASTEXITCODE');

export const isWindowsShell = (shell: string): boolean => /^(pwsh|powershell|cmd)\b/.test(shell);

export function traceWindowsStep(tree: Tree, shell: string, script: Script): Command[] {
  const text = fromPowerShell(shell.startsWith('cmd') ? fromCmd(script.text) : script.text);
  // What was not rewritten may pass for a program.
  const isProgram = ({ argv, file, via, delivers, role, tool }: Command): boolean =>
    Boolean(file || via.length > 0 || toolOf(argv) || delivers) || (role === 'unknown' && /^[a-z][\w.-]*$/.test(tool));
  return traceStep(tree, { ...script, text, errexit: false, pipefail: false })
    .filter(isProgram)
    .map((command) => {
      const { muted, via, at } = command;
      const isOverwritten = muted?.why === 'saved' && muted.at.path === script.at.path;
      return isOverwritten ? { ...command, muted: { at: via[0]?.at ?? at, why: 'last-program-counts' } } : command;
    });
}
