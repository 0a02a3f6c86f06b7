// The value of each command is its exit status.
import type * as sh from 'unbash';
import { parse } from 'unbash';
import { lineAt } from '../../../formats/document.ts';
import { programOf } from '../../../shell/words.ts';
import { type Argument, lowererFor, STDIN, SUCCESS, unaryTest } from './lower-shell-commands.ts';
import { lowerWord, lowerWords, STATUS, type WordContext } from './lower-shell-words.ts';
import {
  ARGUMENTS,
  block,
  branch,
  call,
  comparison,
  firstOf,
  ITEM,
  loweredBy,
  name,
  not,
  type Program,
  type Step,
  set,
  type Test,
  text,
  unknown,
  within,
} from './steps.ts';

function dropsStderr(redirects: readonly sh.Redirection[]): boolean {
  const written = redirects.map((one) =>
    one.type === 'HereDoc' || one.type === 'HereString'
      ? ''
      : `${one.descriptor?.type === 'FileDescriptor' ? one.descriptor.value : ''}${one.operator}${one.target?.value}`,
  );
  const all = written.join(' ');
  return !all.includes('>&2') && /[2&]>>?\/dev\/null|\/dev\/null 2>&1/.test(all);
}

class Lowering implements WordContext {
  private errexit: boolean;
  private readonly lineStarts: number[];

  constructor(private readonly source: string) {
    this.errexit = /^#!.* -\w*e/.test(source);
    this.lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  capture(script: sh.Script | undefined): Step {
    return within('%capture', this.list(script, false));
  }

  /** `checked` is false where a failure does not end a script under `set -e`. */
  list(body: Pick<sh.Script, 'commands'> | undefined, checked = true): Step {
    const steps = (body?.commands ?? []).map(({ command, background }) => {
      const step = this.command(command);
      if (background) return block([within('%subshell', within('%silently', step)), SUCCESS]);
      return set(STATUS, checked && this.errexit && command.type !== 'AndOr' ? call('%errexit', [step]) : step);
    });
    return steps.length > 0 ? block(steps) : SUCCESS;
  }

  private test({ pos, end }: { pos: number; end: number }): Test {
    return { source: this.source.slice(pos, end), line: this.lineAt(pos) };
  }

  private command(node: sh.PipelineNode | sh.AndOr | sh.CompoundList): Step {
    switch (node.type) {
      case 'Command':
        return this.redirected(this.simple(node), node.redirects);
      case 'Redirected':
        return this.redirected(this.command(node.command), node.redirects);
      case 'Pipeline':
        return this.pipeline(node);
      case 'AndOr':
        return this.andOr(node);
      case 'If': {
        const arms = [node, ...node.elif].map(({ clause, then }) => ({
          condition: this.list(clause, false),
          body: this.list(then),
          test: this.test(clause),
        }));
        return firstOf(arms, this.list(node.else));
      }
      case 'Case': {
        const arms = node.items.map(({ pattern, body }) => ({
          condition: this.caseTest(node.word, pattern),
          body: this.list(body),
        }));
        return firstOf(arms, SUCCESS);
      }
      case 'For':
      case 'Select': {
        const over = node.wordlist ? lowerWords(node.wordlist, this) : call('%given', [name(ARGUMENTS)]);
        return this.loop(over, block([set(node.name.value, name(ITEM)), this.list(node.body)]));
      }
      case 'While':
        return this.loop(unknown(), branch(unknown(this.list(node.clause, false)), this.list(node.body), SUCCESS));
      case 'ArithmeticFor':
        return this.loop(unknown(), block([this.arithmetic(node.initialize), this.list(node.body)]));
      case 'Function':
        return block([set(`${node.name.value}()`, { kind: 'function', body: this.command(node.body) }), SUCCESS]);
      case 'Subshell':
        return within('%subshell', this.list(node.body));
      case 'BraceGroup':
        return this.list(node.body);
      case 'TestCommand':
        return this.expression(node.expression);
      case 'ArithmeticCommand':
        return this.arithmetic(node.expression);
      default:
        return unknown();
    }
  }

  private loop(over: Step, body: Step): Step {
    return call('%either', [{ kind: 'loop', over, body }, SUCCESS]);
  }

  private andOr({ commands, operators }: sh.AndOr): Step {
    return commands
      .map((command) => set(STATUS, this.command(command)))
      .reduce((left, right, index) => {
        const test = this.test(commands[index - 1] ?? { pos: 0, end: 0 });
        return set(STATUS, { kind: operators[index - 1] === '&&' ? 'and' : 'or', left, right, test });
      });
  }

  private pipeline({ prefixes, commands }: sh.Pipeline): Step {
    const steps = commands.map((command) => this.command(command));
    const last = steps.pop() ?? SUCCESS;
    const feeding = steps.map((step) => set(STDIN, within('%capture', step)));
    const whole = feeding.length > 0 ? this.fed(block(feeding), within('%subshell', last)) : last;
    return prefixes.some(({ type }) => type === 'Negation') ? not(whole) : whole;
  }

  private fed(feeding: Step, step: Step): Step {
    return block([feeding, set('%result', step), set(STDIN, unknown()), name('%result')]);
  }

  private redirected(step: Step, redirects: readonly sh.Redirection[]): Step {
    const whole = redirects.reduce((inner, redirect) => {
      if (redirect.type === 'HereDoc') return this.fed(set(STDIN, lowerWord(redirect.body, this)), inner);
      const target = redirect.target ? lowerWord(redirect.target, this) : unknown();
      if (redirect.type === 'HereString' || redirect.target?.text.startsWith('<('))
        return this.fed(set(STDIN, target), inner);
      if (redirect.operator === '<' && redirect.target?.value === '/dev/null')
        return this.fed(set(STDIN, text('')), inner);
      if (redirect.operator === '<') return this.fed(set(STDIN, call('%read', [target])), inner);
      const isOutput =
        redirect.operator.includes('>') &&
        (redirect.descriptor?.type !== 'FileDescriptor' || redirect.descriptor.value === 1);
      const destination = redirect.target?.value ?? '';
      if (!isOutput || /^(1|\/dev\/stdout)$/.test(destination)) return inner;
      return block([
        ...(/^(2|\/dev\/stderr)$/.test(destination) ? [call('%remark', [])] : []),
        within('%silently', inner),
      ]);
    }, step);
    return dropsStderr(redirects) ? within('%quietly', whole) : whole;
  }

  private assignment({ name: variable, value, append, index }: sh.Assignment, local: boolean): Step {
    const step = value.type === 'ArrayValue' ? lowerWords(value.elements, this) : lowerWord(value, this);
    if (index) return call('%store', [name(variable), lowerWord(index, this), step]);
    const isCount = value.type === 'Word' && value.text.startsWith('$((');
    return { kind: 'set', name: variable, value: isCount ? text('1') : step, local, adds: append || isCount };
  }

  private simple(node: sh.Command): Step {
    const program = node.name?.value ?? '';
    const assignments = [...node.prefix, ...node.args].flatMap((one) =>
      one.type === 'Assignment' ? [this.assignment(one, /^(local|declare)$/.test(program))] : [],
    );
    if (!node.name) return block([set(STATUS, SUCCESS), ...assignments, name(STATUS)]);
    const words = [node.name, ...node.args.filter((one) => one.type === 'Word')];
    for (const [, sign] of program === 'set' ? words.flatMap(({ value }) => [...value.matchAll(/^([-+])\w*e/g)]) : [])
      this.errexit = sign === '-';
    const args = words.map((word) => ({ word: word.value, step: lowerWord(word, this) }));
    return block([...assignments, this.invocation(args, this.lineAt(node.pos))]);
  }

  private invocation(words: Argument[], line: number): Step {
    const [{ word } = { word: 'true' }, ...args] = words;
    if (word === 'exec' && args.length > 0)
      return { kind: 'leave', scope: 'process', value: this.invocation(args, line), line };
    if (word === 'command' && !args[0]?.word.startsWith('-')) return this.invocation(args, line);
    const builtin = lowererFor(word.startsWith('/') ? programOf(word) : word);
    return (
      builtin?.(args, line) ?? {
        kind: 'call',
        callee: name(`${word}()`),
        name: '%run',
        args: words.map(({ step }) => step),
        line,
      }
    );
  }

  private caseTest(subject: sh.Word, patterns: readonly sh.Word[]): Step {
    if (patterns.some((word) => word.text === '*')) return SUCCESS;
    return {
      kind: 'match',
      subject: lowerWord(subject, this),
      pattern: call(
        '%lines',
        patterns.map((word) => lowerWord(word, this)),
      ),
      syntax: 'glob',
    };
  }

  private expression(node: sh.TestExpression): Step {
    switch (node.type) {
      case 'TestUnary':
        return unaryTest(node.operator, lowerWord(node.operand, this));
      case 'TestGroup':
        return this.expression(node.expression);
      case 'TestNot':
        return node.negations.reduce(not, this.expression(node.operand));
      case 'TestLogical':
        return node.operands
          .map((one) => this.expression(one))
          .reduce((left, right) => ({ kind: node.operator === '&&' ? 'and' : 'or', left, right }));
      case 'TestBinary': {
        const subject = lowerWord(node.left, this);
        if (node.operator === '=~')
          return { kind: 'match', subject, pattern: lowerWord(node.right, this, 'regex'), syntax: 'regex' };
        if (!/^[!=]?=$/.test(node.operator)) return comparison(node.operator, subject, lowerWord(node.right, this));
        const matches: Step = { kind: 'match', subject, pattern: lowerWord(node.right, this), syntax: 'glob' };
        return node.operator === '!=' ? not(matches) : matches;
      }
    }
  }

  private arithmetic(node: sh.ArithmeticExpression | undefined): Step {
    if (node?.type === 'ArithmeticWord') {
      if (node.parts) return lowerWord({ ...node, text: node.value }, this);
      return /^\d+$/.test(node.value) ? text(node.value) : name(node.value.replace('$', ''));
    }
    const isChange =
      (node?.type === 'ArithmeticUnary' || node?.type === 'ArithmeticBinary') &&
      /^(\+\+|--|[-+]?=)$/.test(node.operator);
    const target = isChange ? ('left' in node ? node.left : node.operand) : undefined;
    if (target?.type === 'ArithmeticWord') return { kind: 'set', name: target.value, value: unknown(), adds: true };
    return node?.type === 'ArithmeticBinary'
      ? comparison(node.operator, this.arithmetic(node.left), this.arithmetic(node.right))
      : unknown();
  }
}

export const lowerShell = (source: string): Program =>
  loweredBy(() => {
    const script = parse(source);
    const [error] = script.errors ?? [];
    return {
      body: new Lowering(source).list(script),
      error: error && { message: error.message, line: lineAt(source, error.pos) },
    };
  });
