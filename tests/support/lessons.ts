import { noProgress } from '../../shared/core/progress';
import { GAMES } from '../../shared/games';
import { graphService } from '../../shared/graph/service';
import { find } from '../../shared/graph/service/positions';
import { strategicService } from '../../shared/strategic/service';
import { openTree } from '../../shared/strategic/service/open';
import { newStudyData } from '../../shared/study/schema';
import { valuesService } from '../../shared/values/service';
import { opened, RESOURCES } from './own';

/** The services, as a step of a lesson asks them. */
export function solverFor(scene, open = scene.game && opened(scene.game)) {
  const tree = scene.tree && openTree(scene.tree, 2 ** 31, noProgress);
  const solved =
    open && (scene.at ? find(open.solution, scene.at).line.at(-1) : open.overview.start);
  return {
    game: open && {
      overview: open.overview,
      solved,
      setup: { ...newStudyData().view, ...scene.view },
    },
    sum: scene.sum && { expression: scene.sum, side: scene.side ?? 0, games: {} },
    tree: tree?.overview,
    search: { settings: scene.state?.search, folds: newStudyData().trees.folds },
    listings: GAMES.map(({ listing }) => listing),
    async ask(method, params) {
      if (method in graphService.queries) return graphService.queries[method](open, params);
      if (method in graphService.jobs) return graphService.jobs[method](RESOURCES, params);
      if (method in strategicService.queries) return strategicService.queries[method](tree, params);
      return valuesService.queries[method](await valuesService.open(params, RESOURCES), params);
    },
  };
}
