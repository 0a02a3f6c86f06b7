import type { Area } from '../../judge/area.ts';
import type { AREAS, AreaName } from '../../judge/areas.ts';
import { agentHooksWording } from './agent-hooks.ts';
import { checksWording, installationWording, minLevelWording, summariesWording } from './checks.ts';
import { enforcementWording } from './enforcement.ts';
import { guardConfigWording } from './guard-config.ts';
import { guardrailsWording } from './guardrails.ts';
import { guidanceWording } from './guidance.ts';
import { leftOutWording } from './left-out.ts';
import { permissionsWording } from './permissions.ts';
import { scoreWording } from './score.ts';
import { secretWording } from './secrets.ts';
import { sensorWording } from './sensors.ts';
import { suppressionsWording } from './suppressions.ts';
import { testSelectionWording } from './test-selection.ts';
import { testsWording } from './tests.ts';
import type { Wording } from './wording.ts';

type WordingOf<A> = A extends Area<infer F, infer C> ? Wording<F, C> : never;

export const WORDINGS: { [Name in AreaName]: WordingOf<(typeof AREAS)[Name]> } = {
  guardConfig: guardConfigWording,
  enforcement: enforcementWording,
  secrets: secretWording,
  agentHooks: agentHooksWording,
  permissions: permissionsWording,
  sensors: sensorWording,
  leftOut: leftOutWording,
  score: scoreWording,
  guardrails: guardrailsWording,
  checks: checksWording,
  hookInstallation: installationWording,
  minLevel: minLevelWording,
  summaries: summariesWording,
  guidance: guidanceWording,
  tests: testsWording,
  testSelection: testSelectionWording,
  suppressions: suppressionsWording,
};
