import type { BoardRules } from './compiled';
import { boardIllustrator, gestureOf } from './picture';
import type { Presentation } from './plain';
import { meritOf } from './preferences';
import { boardWords } from './words';

/** How any board game is pictured, played on and spoken of. */
export function presentationOf(rules: BoardRules): Presentation {
  return {
    picture: boardIllustrator(rules),
    parts: boardWords(rules),
    gestures({ pattern }) {
      const side = rules.sides[0].patterns.includes(pattern) ? 0 : 1;
      return [gestureOf(rules, side, pattern)];
    },
    merit: (position, { to }, preference) => meritOf(rules, position, to, preference),
  };
}
