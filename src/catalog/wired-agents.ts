// The part of the agents' records that their hooks need. The gate runs before every command, and the whole catalog
// would cost it a tenth of its time, so the build picks these fields out.
import records from '../../policies/agents.yml?wired';
import type { Agent } from './agent-schema.ts';

export const WIRED_AGENTS = records as Readonly<Record<string, Pick<Agent, 'wiring' | 'projectVariable' | 'personal'>>>;
