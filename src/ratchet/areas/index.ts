import type { Area } from '../area.ts';
import { agentHooks } from './agent-hooks/index.ts';
import { checks } from './checks/index.ts';
import { context } from './context/index.ts';
import { guardConfig } from './guard-config/index.ts';
import { guardrails } from './guardrails/index.ts';
import { permissions } from './permissions/index.ts';
import { secrets } from './secrets/index.ts';
import { sensors } from './sensors/index.ts';
import { skills } from './skills/index.ts';
import { tests } from './tests/index.ts';

/** In the order in which findings are reported. */
export const AREAS: readonly Area[] = [
  guardConfig,
  secrets,
  agentHooks,
  permissions,
  checks,
  skills,
  sensors,
  context,
  guardrails,
  tests,
];
