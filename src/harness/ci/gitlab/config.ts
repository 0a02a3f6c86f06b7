// Puts a GitLab configuration together: https://docs.gitlab.com/ci/yaml/yaml_optimization/

import type { Location } from '../../../base/location.ts';
import { resolvePath } from '../../../base/paths.ts';
import { fieldsOf, isFields, stringsOf } from '../../../formats/values.ts';
import { parseLenientYaml } from '../../../formats/yaml.ts';
import { MAX_REFERENCES } from '../../../snapshot/links.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { type Cursor, open } from '../../runs/cursor.ts';
import { below, type Layers } from '../../runs/layers.ts';

/** GitLab's own limits. */
const MAX_INCLUDES = 150;
const MAX_NESTING = 10;
const MAX_ITEMS = 5000;
const SWITCHES = ['allow_failure', 'optional', 'default', 'variables', 'interruptible', 'untracked', 'artifacts'];

/** A file may start with a header that declares its inputs. Blank lines take its place, to keep the numbering. */
const HEADER = /^(?:#.*\n|\n|---\n)*spec:.*\n(?:.*\n)*?--- *\n/;
const parseBody = (text: string) => parseLenientYaml(text.replace(HEADER, (header) => header.replace(/.+/g, '')));
const parseHeader = (text: string) => parseLenientYaml(HEADER.exec(text)?.[0].replace(/--- *\n$/, '') ?? '');

function withInputs(value: unknown, inputs: Record<string, unknown>): unknown {
  if (Array.isArray(value)) return value.map((item) => withInputs(item, inputs));
  if (isFields(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, one]) => [withInputs(key, inputs), withInputs(one, inputs)]),
    );
  }
  if (typeof value !== 'string') return value;
  const pattern = /\$\[\[\s*inputs\.([\w-]+)[^\]]*\]\]/g;
  const [first] = value.matchAll(pattern);
  return first?.[0] === value
    ? inputs[first[1] ?? '']
    : value.replace(pattern, (_, name) => String(inputs[name] ?? ''));
}

export class GitlabConfig {
  /** The top of each file. */
  readonly files: Layers = [];
  /** Includes of other projects, templates and components. */
  readonly outside: { name: string; at: Location }[] = [];
  problem?: Location & { message: string };
  private references = 0;
  private readonly included = new Set<string>();

  constructor(
    private readonly tree: Tree,
    path: string,
    private readonly admits: (include: Cursor) => boolean,
  ) {
    this.include(path, {}, 0);
    const settled = this.files.map((file) => file.holding(this.settled(file)));
    this.files.splice(0, settled.length, ...settled);
  }

  /** A job with all that it extends. */
  job(name: string, chain = [name], seen = new Set<string>()): Layers {
    if (seen.has(name) || chain.length > MAX_NESTING + 1) return [];
    seen.add(name);
    const own = below(this.files, name);
    const [parents] = below(own, 'extends');
    const inherited = (parents?.texts ?? []).reverse().flatMap((parent) => {
      if (parents && this.outside.length === 0 && below(this.files, parent).length === 0) {
        this.problem ??= { ...parents.at, message: `it extends "${parent}", which does not exist` };
      }
      if (parents && chain.includes(parent))
        this.problem ??= { ...parents.at, message: '"extends" goes round in a circle' };
      return this.job(parent, [...chain, parent], seen);
    });
    return [...own, ...inherited];
  }

  /** A list with nested lists flattened and each `!reference` replaced by what it names. */
  flatten(list: Cursor | undefined, depth = 0, budget = { items: MAX_ITEMS }): Cursor[] {
    budget.items -= 1;
    if (!list || depth > MAX_NESTING || budget.items < 0) return [];
    if (Array.isArray(list.value)) return list.items.flatMap((item) => this.flatten(item, depth + 1, budget));
    if (list.get('tag').value !== '!reference') return list.items;
    return this.flatten(this.targetOf(list), depth + 1, budget);
  }

  private targetOf(reference: Cursor): Cursor | undefined {
    const [job = '', ...keys] = stringsOf(reference.get('value').value);
    const [target] = keys.reduce(below, this.job(job));
    if (!target && this.outside.length === 0) {
      this.problem ??= {
        ...reference.at,
        message: `it refers to "${[job, ...keys].join(': ')}", which does not exist`,
      };
    }
    return target;
  }

  /** A value as GitLab reads it: with YAML 1.1's "yes", and each `!reference` to anything but a list filled in. */
  private settled(node: Cursor, key = '', depth = 0): unknown {
    if (node.get('tag').value === '!reference') {
      const target = depth < MAX_NESTING && this.references++ < MAX_ITEMS ? this.targetOf(node) : undefined;
      // A list stays where it is, so that each of its lines keeps its place.
      return !target || Array.isArray(target.value) ? node.value : this.settled(target, key, depth + 1);
    }
    if (Array.isArray(node.value)) return node.items.map((item) => this.settled(item, '', depth));
    if (isFields(node.value))
      return Object.fromEntries(node.entries.map(([own, one]) => [own, this.settled(one, own, depth)]));
    const isSwitch = SWITCHES.includes(key) && /^(yes|on|no|off)$/i.test(node.text ?? '');
    return isSwitch ? /^(yes|on)$/i.test(node.text ?? '') : node.value;
  }

  private include(path: string, given: object, depth: number): void {
    const key = path + JSON.stringify(given);
    if (this.included.has(key)) return;
    this.included.add(key);
    if (depth > MAX_REFERENCES || this.included.size > MAX_INCLUDES) {
      this.tree.reportUnreadable(path, `its includes are over ${MAX_REFERENCES} deep, or over ${MAX_INCLUDES} files`);
      return;
    }
    const written = open(this.tree, path, parseBody);
    this.problem ??= written.problem;
    const declared = open(this.tree, path, parseHeader).get('spec', 'inputs').entries;
    const inputs = { ...Object.fromEntries(declared.map(([name, one]) => [name, one.get('default').value])), ...given };
    const file = declared.length > 0 ? written.holding(withInputs(written.value, inputs)) : written;
    this.files.push(file);
    for (const entry of file.get('include').items.filter(this.admits).reverse()) this.follow(entry, depth + 1);
  }

  private follow(entry: Cursor, depth: number): void {
    const name = entry.text ?? entry.get('local').text;
    if (name === undefined || /^https?:|\$/.test(name)) {
      const outside = ['template', 'component', 'file', 'remote'].flatMap((key) => entry.get(key).texts);
      for (const one of name ? [name] : outside) this.outside.push({ name: one.replace(/@.*/s, ''), at: entry.at });
      return;
    }
    const path = resolvePath('', name.replace(/^\/+/, '')) ?? name;
    if (!/\.ya?ml$|\*$/i.test(path)) this.problem ??= { ...entry.at, message: `the included ${path} is no YAML file` };
    const paths = path.includes('*') ? this.tree.glob(path.replace(/\*\*(?=[^/])/g, '**/*')) : [path];
    for (const one of paths.toReversed()) this.include(one, fieldsOf(entry.get('inputs').value), depth);
  }
}
