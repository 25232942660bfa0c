import { Fraction, NOUGHT } from '../../../../shared/core/fraction';
import type { PlayTurn } from '../../../../shared/strategic/results';
import { Play } from '../../../core/play.svelte';

/** A node of a game on a tree. Where the user is to move or the game is over, it has what they can see. */
interface TreePosition {
  node: number;
  turn?: PlayTurn;
}

/** Games against a tree's solution, and the user's score in them. The computer plays chance and every other player. */
export class TreeMatch {
  player = $state(0);
  score = $state.raw({ games: 0, total: NOUGHT });
  private readonly play: Play<TreePosition>;

  constructor(
    ask: (params: { node: number; player: number; seed: number }) => Promise<PlayTurn>,
    report: (error: unknown) => void,
  ) {
    this.play = new Play<TreePosition>({
      isComputersTurn: ({ turn }) => turn === undefined,
      reply: async ({ node }) => {
        const seed = 1 + Math.floor(Math.random() * 2 ** 31);
        const turn = await ask({ node, player: this.player, seed });
        return { node: turn.node, turn };
      },
      onchange: ({ positions, cursor }) => this.tally(positions[cursor]),
      report,
    });
  }

  /** What the user last saw. */
  readonly turn = $derived.by(() =>
    this.play.record?.positions.flatMap(({ turn }) => turn ?? []).at(-1),
  );

  start(): void {
    this.play.start({ node: 0 });
  }

  move(child: number): void {
    this.play.move({ node: child });
  }

  /** Ends the game and forgets the score. */
  reset(player = 0): void {
    this.play.load(null);
    this.player = player;
    this.score = { games: 0, total: NOUGHT };
  }

  private tally({ turn }: TreePosition): void {
    if (!turn?.end) return;
    const { games, total } = this.score;
    this.score = { games: games + 1, total: total.add(new Fraction(turn.end.payoff)) };
  }
}
