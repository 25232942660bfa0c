import { strategicService } from '../../shared/strategic/service';
import type { OpenTree } from '../../shared/strategic/service/open';

/** Scripts rely on these fields: add to them, but never rename or remove one. */
export function treeJson(open: OpenTree): object {
  const { overview } = open;
  const { value, tooLarge: why } = strategicService.queries.treeValue(open, {});
  if (why !== null) console.error(`plyscope: There is no value here. ${why}`);
  return {
    players: overview.players.length,
    nodes: overview.nodes,
    leaves: overview.leaves,
    perfectRecall: overview.perfectRecall,
    informationSets: overview.informationSets,
    strategies: overview.strategies,
    reducedStrategies: overview.reducedStrategies,
    value,
  };
}
