// Reads a Makefile as GNU make does: https://www.gnu.org/software/make/manual/html_node/Reading-Makefiles.html

import type { Location } from '../../base/location.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { absolute, pathIn } from '../site.ts';
import { wordsOf } from '../words.ts';
import { expandMake, indexOutside } from './make-variables.ts';

export interface Line {
  text: string;
  at: Location;
}

export interface Rule {
  prerequisites: { name: string; at: Location }[];
  recipe: Line[];
  /** Assignments that hold for this target alone. */
  assignments: string[];
  at: Location;
}

const ASSIGNMENT = /^((?:(?:export|override|private)\s+)*)([^\s:=?+!]+)\s*(:{0,3}=|[?+!]=)\s*(.*)$/s;

/** Lines with their continuations. */
function logicalLines(text: string): { text: string; line: number }[] {
  const lines: { text: string; line: number }[] = [];
  let continues = false;
  for (const [index, each] of text.split('\n').entries()) {
    const last = lines.at(-1);
    if (continues && last) last.text += `\n${each.replace(/^\t/, '')}`;
    else lines.push({ text: each, line: index + 1 });
    continues = each.endsWith('\\');
  }
  return lines;
}

export class Makefile {
  readonly rules = new Map<string, Rule>();
  readonly variables: Map<string, string>;
  /** Where each variable was last set. */
  readonly origins = new Map<string, Location>();
  /** The variables that its recipes get in their environment. */
  readonly exported = new Set<string>();
  firstTarget?: string;
  /** False if it includes a file that is not in the repository, or makes rules with $(eval). */
  complete = true;
  private files = 0;
  private current: Rule[] = [];
  /** Whether the recipe lines that follow are the first of their rule. */
  private fresh = false;

  /** `overrides` are the variables of the command line, which the file cannot change. */
  constructor(
    private readonly tree: Tree,
    private readonly folder: string,
    env: Readonly<Record<string, string>>,
    private readonly overrides: ReadonlyMap<string, string>,
  ) {
    const builtIn = {
      MAKE: 'make',
      SHELL: '/bin/sh',
      RM: 'rm -f',
      CC: 'cc',
      CXX: 'c++',
      HOME: '~',
      CURDIR: absolute(folder),
      PWD: absolute(folder),
    };
    const given = [...Object.entries({ ...env, ...builtIn }), ...overrides];
    this.variables = new Map(given.map(([name, value]) => [name, value.replaceAll('$', '$$$$')]));
  }

  expand(text: string): string {
    return expandMake(text, this.variables);
  }

  /** Applies a line to the variables, if it is an assignment. */
  assign(text: string, variables: Map<string, string>, at?: Location): boolean {
    const [, modifiers = '', written, operator = '', value = ''] = ASSIGNMENT.exec(text) ?? [];
    if (written === undefined) return false;
    const name = expandMake(written, variables);
    if (modifiers.includes('export')) this.exported.add(name);
    const previous = variables.get(name);
    if ((this.overrides.has(name) && !modifiers.includes('override')) || (operator === '?=' && previous !== undefined))
      return true;
    if (operator.startsWith(':')) variables.set(name, expandMake(value, variables).replaceAll('$', '$$$$'));
    else if (operator === '!=') variables.set(name, `$(shell ${value})`);
    else variables.set(name, operator === '+=' && previous ? `${previous} ${value}` : value);
    if (at) this.origins.set(name, at);
    return true;
  }

  read(path: string): void {
    const lines = this.files++ < 4 * MAX_REFERENCES ? this.tree.parse(path, logicalLines) : undefined;
    if (!lines) this.complete = false;
    this.variables.set('MAKEFILE_LIST', `${this.variables.get('MAKEFILE_LIST') ?? ''} ${absolute(path)}`);
    const branches: ('taken' | 'waiting' | 'done')[] = [];
    let definition: { header: string; body: string[] } | undefined;
    for (const { text, line } of lines ?? []) {
      const at = { path, line };
      const isActive = branches.every((branch) => branch === 'taken');
      const prefix = this.variables.get('.RECIPEPREFIX')?.[0] ?? '\t';
      const bare = text
        .replace(/\\\n\s*/g, ' ')
        .replace(/(?<!\\)#.*/s, '')
        .trim();
      if (definition && bare === 'endef') {
        const header = definition.header.includes('=') ? definition.header : `${definition.header} =`;
        if (isActive) this.assign(`${header} ${definition.body.join('\n')}`, this.variables, at);
        definition = undefined;
      } else if (definition) definition.body.push(text);
      else if (text.startsWith(prefix) && this.current.length > 0) {
        if (isActive) this.addToRecipe({ text: text.slice(1), at });
      } else if (/^((export|override) +)?define\s/.test(bare))
        definition = { header: bare.replace(/^.*?define\s+/, ''), body: [] };
      else if (!this.branch(bare, branches) && isActive && bare !== '') this.statement(bare, at);
    }
  }

  private holds(condition: string): boolean {
    const [, negated, kind, operands = ''] = /^if(n?)(eq|def)\s*(.*)$/.exec(condition) ?? [];
    if (kind === undefined) return true;
    if (kind === 'def') return Boolean(this.variables.get(this.expand(operands))) !== Boolean(negated);
    const inside = operands.slice(1, -1);
    const comma = indexOutside(inside, ',');
    const sides = operands.startsWith('(')
      ? [inside.slice(0, comma), inside.slice(comma + 1)]
      : inside.split(/["']\s+["']/);
    const [left, right] = sides.map((side) => this.expand(side).trim());
    return (left === right) !== Boolean(negated);
  }

  private branch(text: string, branches: ('taken' | 'waiting' | 'done')[]): boolean {
    if (/^ifn?(eq|def)\b/.test(text)) branches.push(this.holds(text) ? 'taken' : 'waiting');
    else if (text === 'endif') branches.pop();
    else if (!/^else(\s|$)/.test(text)) return false;
    else if (branches.pop() !== 'waiting') branches.push('done');
    else branches.push(this.holds(text.slice(4).trim()) ? 'taken' : 'waiting');
    return true;
  }

  private statement(text: string, at: Location): void {
    this.current = [];
    if (this.assign(text, this.variables, at)) return;
    const included = /^[-s]?include\s+(.*)/.exec(text)?.[1];
    if (included !== undefined) this.include(included);
    else if (/^export\s[^:]*$/.test(text)) for (const name of wordsOf(text).slice(1)) this.exported.add(name);
    else if (indexOutside(text, ':') !== -1) this.rule(text, at);
    else if (text.includes('$(eval')) this.complete = false;
  }

  private include(list: string): void {
    for (const name of wordsOf(this.expand(list))) {
      const path = pathIn(absolute(this.folder), name);
      if (path === undefined) this.complete = false;
      // Files of settings define no target, and are seldom committed.
      else if (!/(^|\/)\.env|\.env$/.test(path))
        for (const each of path.includes('*') ? this.tree.glob(path) : [path]) this.read(each);
    }
    this.current = [];
  }

  private rule(text: string, at: Location): void {
    const colon = indexOutside(text, ':');
    const isDouble = text[colon + 1] === ':';
    const after = text.slice(colon + (isDouble ? 2 : 1)).trim();
    const targets = wordsOf(this.expand(text.slice(0, colon)));
    const rules = targets.map((target) => {
      const rule = this.rules.get(target) ?? { prerequisites: [], recipe: [], assignments: [], at };
      this.rules.set(target, rule);
      return rule;
    });
    if (ASSIGNMENT.test(after)) {
      for (const rule of rules) rule.assignments.push(after);
      return;
    }
    const semicolon = indexOutside(after, ';');
    const listed = this.expand(semicolon === -1 ? after : after.slice(0, semicolon));
    const names = wordsOf(listed.slice(listed.includes('%') ? listed.indexOf(': ') + 1 : 0)).filter(
      (name) => name !== '|',
    );
    for (const rule of rules) rule.prerequisites.push(...names.map((name) => ({ name, at })));
    this.firstTarget ??= targets.find((target) => !/^\.|%/.test(target));
    this.current = rules;
    this.fresh = !isDouble;
    if (semicolon !== -1) this.addToRecipe({ text: after.slice(semicolon + 1), at });
  }

  /** A second recipe for a target replaces the first. */
  private addToRecipe(line: Line): void {
    for (const rule of this.current) {
      if (this.fresh) rule.recipe = [];
      rule.recipe.push(line);
    }
    this.fresh = false;
  }
}
