import { agentNamed } from '../../agents/registry.js';
import type { Invariant } from '../../config/invariant.js';
import { LOGS, type Suite } from '../../config/suite.js';

/**
 * The only agents that an invariant is meant for, if its `strategies` say so. A list of basic cuts
 * says nothing about agents, and one with `logs` asks for every log.
 */
export function intendedAgents({ strategies }: Invariant, suite: Suite): string[] | undefined {
  if (!strategies || strategies.includes(LOGS)) return undefined;
  const agents = suite.strategies
    .filter(({ name }) => strategies.includes(name))
    .flatMap(({ use }) => agentNamed(use) ?? [])
    .filter(({ files }) => files !== undefined);
  return agents.length > 0 ? agents.map(({ id }) => id) : undefined;
}
