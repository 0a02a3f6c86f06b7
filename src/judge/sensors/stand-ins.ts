// What may do a setting's work where its own tool no longer holds it.
import { fileIn, foldersUpFrom } from '../../base/paths.ts';
import { CHECKED, LINTER, MEASURED, PRESET, UNREAD } from '../../catalog/facets.ts';
import { canonical, regexOf, SENSOR_TOOLS, sensorToolOf } from '../../catalog/sensors.ts';
import { isWeaker } from '../../harness/facts/strength.ts';
import { assignmentOf, type Settings } from '../../harness/sensors/sensor.ts';
import { compilePathPatterns, type PathPattern } from '../../patterns/config-paths.ts';
import { escapeRegex } from '../../patterns/glob.ts';
import type { Comparison, Side } from '../area.ts';
import { CODE, isInLanguage } from './code.ts';
import { type SensorSetting, settingIn } from './facts.ts';
import { enabledIn } from './fixable.ts';
import { hasFallen, isOn, levelOf, mayBeDefault, mayBePreset, packageOf, tierOf, unknownPresets } from './levels.ts';
import type { Part } from './reach.ts';
import { type FileGroup, FUTURE_CODE, Setup, type View } from './setup.ts';

/** Another tool, as it sees a group of files after the change. */
interface Neighbour {
  view: View;
  /** Its views of them before. */
  earlier: View[];
  /** It reaches every file of the group. */
  isWhole: boolean;
}

/** Without its plugin. An option's value follows a space, and may be a path. */
function plainName(facet: string): string {
  const name = facet.replace(/^\S*\//, '');
  return (CODE.twins.find((names) => names.includes(name))?.[0] ?? name).replaceAll('-', '').toLowerCase();
}

const checks = (view: View): boolean =>
  isOn(view, CHECKED) && !view.config.problem && !hasFallen({ ...view, settings: {} }, view, LINTER);

const hasRisen = ({ view, earlier }: Neighbour, facet: string): boolean =>
  earlier.every((old) => isWeaker(levelOf(old, facet), levelOf(view, facet)));

/** Whether the manifests of a folder and those above it name something, outside that tool's own settings. */
function mentions({ tree }: Side, scope: string, name: string, more: readonly string[] = []): boolean {
  const regex = regexOf(`^(?!\\[(tool\\.)?(${name}))(?!\\s*"eslintConfig").*(${name})`, 'im');
  const paths = foldersUpFrom(scope).flatMap((folder) => CODE.manifests.map((manifest) => fileIn(folder, manifest)));
  return [...paths, ...more].filter((path) => regex.test(tree.text(path) ?? '')).length > 0;
}

export class StandIns {
  private readonly setups = new Map<string, [before: Setup, after: Setup]>();
  private readonly neighbours = new Map<FileGroup, Neighbour[]>();

  constructor(private readonly comparison: Comparison) {}

  setupsOf(tool: string): [before: Setup, after: Setup] {
    const { before, after } = this.comparison;
    const setups = this.setups.get(tool) ?? [new Setup(before, tool), new Setup(after, tool)];
    this.setups.set(tool, setups);
    return setups;
  }

  /** What does all of a setting's work in the files of one part. */
  of(fact: SensorSetting, part: Part): SensorSetting | undefined {
    if (sensorToolOf(fact.tool).kind === 'coverage') return this.otherFloor(fact, part);
    const rival = this.rivals(part).find(({ earlier, isWhole }) => isWhole && !earlier[0]);
    return this.inSameTool(fact, part) ?? this.twin(fact, part, hasRisen) ?? (rival && settingIn(rival.view, CHECKED));
  }

  /** A tool of the same kind that came for only some of the files, had the rule all along, or tightens as this one goes. */
  inPart(fact: SensorSetting, part: Part): SensorSetting | undefined {
    const tightens = (one: Neighbour): boolean => Object.keys(one.view.settings).some((facet) => hasRisen(one, facet));
    const rival = this.rivals(part).find((one) => !one.earlier[0] || (hasLeft(part) && tightens(one)));
    const hadIt = ({ view }: Neighbour, twin: string): boolean =>
      sensorToolOf(view.tool).kind === sensorToolOf(fact.tool).kind && !isWeaker(levelOf(view, twin), fact.level);
    return rival ? settingIn(rival.view, CHECKED) : this.twin(fact, part, hadIt);
  }

  /** Its config is deleted and nothing ran or installed its tool, or the library that the rule is about is gone. */
  isNeedless(fact: SensorSetting, part: Part): boolean {
    const { before } = this.comparison;
    if (namesFileThatCameOrWent(this.comparison, fact) || isExceptionToNewRule(fact.facet, part)) return true;
    const { mention } = sensorToolOf(fact.tool);
    const gates = [...before.harness.ci.files, ...before.harness.gitHooks.files];
    const wasIdle = mention && hasLeft(part) && !part.group.before.some(({ run }) => run);
    return wasIdle
      ? !mentions(before, part.was.config.scope, mention, gates)
      : wentWithLibrary(this.comparison, fact, part);
  }

  /** Two type checkers find different errors, so one makes up for the other only by taking its place. */
  private rivals(part: Part): Neighbour[] {
    const { kind } = sensorToolOf(part.was.tool);
    if (kind === 'coverage' || kind === 'other' || (kind === 'types' && !hasLeft(part))) return [];
    return this.around(part).filter(({ view }) => sensorToolOf(view.tool).kind === kind);
  }

  /** The other tools that a command runs on the files: in a gate, if a gate ran this one. */
  private around({ group, was }: Part): Neighbour[] {
    const known = this.neighbours.get(group);
    if (known) return known;
    const { after, renames } = this.comparison;
    const needsGate = group.before.some(({ run }) => run?.isEnforced);
    const counts = (view: View): boolean =>
      checks(view) && (view.run ? view.run.isEnforced || !needsGate : isService(view));
    const tools = new Set([...after.harness.sensors.runs, ...after.harness.sensors.configs].map(({ tool }) => tool));
    const found = [...tools].flatMap((tool): Neighbour[] => {
      const files = group.files.filter((path) => isInLanguage(tool, path) || path.endsWith(FUTURE_CODE));
      if (tool === was.tool || sensorToolOf(tool).kind === 'other' || !files[0]) return [];
      const [old, now] = this.setupsOf(tool);
      const reached = files.filter((path) => now.viewsOf(renames.follow(path)).some(counts));
      const [path] = reached;
      if (path === undefined) return [];
      const [earlier, isWhole] = [old.viewsOf(path).filter(counts), reached.length === group.files.length];
      return now.viewsOf(renames.follow(path)).flatMap((view) => (counts(view) ? { view, earlier, isWhole } : []));
    });
    this.neighbours.set(group, found);
    return found;
  }

  /** The same rule under another name, a preset that does its job, or a formatter for a rule about layout. */
  private inSameTool({ tool, facet, level }: SensorSetting, { was, now }: Part): SensorSetting | undefined {
    if (!now || now.config.problem) return undefined;
    const { supersedes = {}, layout, language } = sensorToolOf(tool);
    const isTwin = (one: string): boolean =>
      one !== facet &&
      isOn(now, one) &&
      !one.startsWith(PRESET) &&
      plainName(one) === plainName(facet) &&
      !isWeaker(levelOf(now, one), level);
    const isHigherTier = (one: string): boolean =>
      packageOf(one) === packageOf(facet) && tierOf(facet) >= 0 && tierOf(one) > tierOf(facet);
    const [other] = facet.startsWith(PRESET)
      ? unknownPresets(now).filter(isHigherTier)
      : [
          ...Object.keys(supersedes).filter((one) => isOn(now, one) && supersedes[one]?.split(' ').includes(facet)),
          ...(/^(javascript|web|go)$/.test(language)
            ? [...Object.keys(now.settings), `@typescript-eslint/${facet}`]
            : []
          ).filter(isTwin),
        ];
    if (other) return settingIn(now, other);
    const { after } = this.comparison;
    const named = (name: string): SensorSetting => ({ ...settingIn(was, facet), name });
    if (layout && regexOf(layout).test(facet) && mentions(after, was.config.scope, CODE.formatters))
      return named('a formatter lays out the code');
    const installs = (name: string): boolean => mentions(after, was.config.scope, `"${escapeRegex(name)}"`);
    const isInstalled =
      tool === 'phpstan' && ['phpstan/extension-installer', facet.replace(PRESET, '')].every(installs);
    return isInstalled ? named("PHPStan's extension installer includes the rules of each package") : undefined;
  }

  /** The same rule in another tool, where it passes a test. */
  private twin(
    { facet }: SensorSetting,
    part: Part,
    counts: (neighbour: Neighbour, twin: string) => boolean,
  ): SensorSetting | undefined {
    if (!/[a-z][A-Z-]|eqeqeq|curly/.test(facet) || facet.startsWith(PRESET)) return undefined;
    for (const neighbour of this.around(part).filter(({ isWhole }) => isWhole)) {
      const { view } = neighbour;
      const twin = [...Object.keys(view.settings), canonical(view.tool, facet) ?? ''].find(
        (one) => plainName(one) === plainName(facet) && isOn(view, one) && counts(neighbour, one),
      );
      if (twin) return settingIn(view, twin);
    }
    return undefined;
  }

  /** A floor of another coverage tool that this change raised at least as high. Lines stand for what it cannot count. */
  private otherFloor({ facet }: SensorSetting, part: Part): SensorSetting | undefined {
    for (const neighbour of this.around(part)) {
      const { view } = neighbour;
      const same = assignmentOf(view.settings, facet) && facet !== MEASURED ? facet : 'lines';
      const isEnough = isOn(view, same) && !isWeaker(levelOf(view, same), levelOf(part.was, same));
      if (sensorToolOf(view.tool).kind === 'coverage' && isEnough && hasRisen(neighbour, same))
        return settingIn(view, same);
    }
    return undefined;
  }
}

/** A tool such as Codecov or detekt acts once it has a config. */
const isService = ({ tool, config }: View): boolean => sensorToolOf(tool).inBuild === true && config.path !== '';

/** The tool has no config for the files any more, or its linter is off. */
const hasLeft = ({ was, now }: Part): boolean =>
  !now || (now.config.path === '' && was.config.path !== '') || hasFallen(was, now, LINTER);

/** Such as an entry point in a list. A file that is new was never checked, and one that is gone needs no check. */
function namesFileThatCameOrWent({ changes }: Comparison, { tool, facet }: SensorSetting): boolean {
  const [, sign, name] = regexOf(`${UNREAD}([+-]).* = (?:\\./)?(.+\\.\\w+)$`).exec(facet) ?? [];
  // A key that the catalog marks as risky may name a new script that does the harm.
  if (!name || Object.hasOwn(SENSOR_TOOLS, tool) || !isInLanguage(tool, name)) return false;
  return changes.some(({ path, before, after }) => !(sign === '+' ? after : before) && `/${path}`.endsWith(`/${name}`));
}

/** The change turns a rule on, and makes these files an exception. Before, only an unknown preset or default held it, if any. */
function isExceptionToNewRule(facet: string, { was, now, group }: Part): boolean {
  if (!now || isOn(was, facet) || isOn(now, facet)) return false;
  if (!mayBePreset(was, facet) && !mayBeDefault(was, now, facet)) return false;
  const enables = (settings: Settings): boolean => Boolean(assignmentOf(settings, facet)?.level);
  const takesThem = (patterns: PathPattern[]): boolean => group.files.every(compilePathPatterns(patterns));
  return (
    !enabledIn(was.config).includes(facet) &&
    (enables(now.config.settings) ||
      now.config.overrides.some((one) => enables(one.settings) && one.files.every(takesThem)))
  );
}

function wentWithLibrary({ before, after }: Comparison, { tool, facet }: SensorSetting, { was }: Part): boolean {
  const under = assignmentOf(was.settings, facet)?.under;
  if (!/^(eslint|oxlint)$/.test(tool) || !(under || /\/|-plugin$/.test(facet))) return false;
  const plugin = /^@?([\w-]+?)(?:-hooks|-refresh|-perf)?(?:-plugin)?(?:\/|$)/.exec(under ?? facet.replace(PRESET, ''));
  const library = escapeRegex(plugin?.[1] ?? '');
  const name = `"(@${library}/(?!eslint)[\\w-]+|${library})":`;
  const { scope } = was.config;
  return (
    !/^(typescript-eslint|eslint|)$/.test(library) && mentions(before, scope, name) && !mentions(after, scope, name)
  );
}
