import type { Rules } from '../../../../shared/core/options';
import type { GameChoice } from '../../../../shared/core/schemas';
import type { GameListing, Listing } from '../../../../shared/graph/model/definition';
import { costWords } from '../../../../shared/graph/views/cost-words';
import type { Study } from '../../../../shared/study/schema';
import { messageOf, notices } from '../../../core/notices.svelte';
import { Session } from '../../../core/session.svelte';
import { settings } from '../../../core/settings.svelte';
import { call, CallError } from '../../../core/transport';
import { Explorer } from './explorer.svelte';
import { rulesDesk, sourceOf } from './rules-editor.svelte';

/** A solve that may take longer than the first says what to expect, and than the second asks first. */
const [TELL_SECONDS, ASK_SECONDS] = [2, 30];

/** The games on offer, and the one that is open. It stays open until another has been solved. */
class Library {
  games = $state.raw<GameListing[]>([]);
  trees = $state.raw<Listing[]>([]);
  explorer = $state.raw<Explorer | null>(null);
  /** What the rules form shows, which after a refusal is not what is open. */
  draft = $state.raw<Rules>({});
  refusal = $state.raw<{ message: string; expression?: string } | null>(null);

  /** A long solve that waits to be agreed to. */
  proposal = $state.raw<{ outlook: string; choice: GameChoice } | null>(null);

  private opening: Session | null = null;

  async list(): Promise<void> {
    [this.games, this.trees] = await Promise.all([call('games', {}), call('trees', {})]);
    rulesDesk.templates = this.listing('script').presets.map(({ rules }) => String(rules.source));
  }

  listing(game: string): GameListing {
    return this.games.filter(({ name }) => name === game)[0];
  }

  /** Opens a game at its first preset, or the editor on what it last held. */
  begin(game: string): void {
    const [{ name: preset, rules }] = this.listing(game).presets;
    const template = sourceOf({ game, rules });
    if (template === null) void this.open({ game, preset, rules: {} });
    else rulesDesk.show(rulesDesk.state.text || template);
  }

  /** Gives up the game that is being solved, if one is. */
  abandon(): void {
    this.opening?.close();
    this.opening = null;
  }

  /** Rules as a file may give them, with those left out filled in. */
  withDefaults({ game, rules }: GameChoice): Rules {
    const fields = this.games.find(({ name }) => name === game)?.options ?? [];
    return { ...Object.fromEntries(fields.map((field) => [field.name, field.default])), ...rules };
  }

  /** Solves a game and shows it, on `line` if given. Null if it was cancelled or overtaken. */
  async load(choice: GameChoice, line?: Study['line'], agreed = true): Promise<Explorer | null> {
    this.opening?.close();
    const session = new Session();
    this.opening = session;
    try {
      const cost = await call('cost', { choice });
      if (this.opening !== session) return null;
      if (cost && cost.seconds[1] > TELL_SECONDS) session.outlook = costWords(cost);
      if (cost && cost.seconds[1] > ASK_SECONDS && !agreed) {
        this.proposal = { outlook: costWords(cost), choice };
        return null;
      }
      const overview = await session.call('open', { choice });
      const steps = line && (await session.call('review', { line }));
      if (this.opening !== session) return null;
      const place = {
        line: steps?.map(({ spot }) => spot) ?? [overview.start],
        cursor: line?.cursor ?? 0,
      };
      const listing = this.listing(overview.game);
      // What was to be compared or charted belongs to the game that is being left.
      if (listing !== this.explorer?.listing)
        Object.assign(settings.setup, {
          compareWith: null,
          compareGame: null,
          terms: null,
          heatMap: null,
        });
      rulesDesk.follow(choice, this.explorer?.choice);
      this.explorer?.close();
      this.explorer = new Explorer(
        session,
        overview,
        listing,
        place,
        (again) => void this.open(again),
      );
      notices.clear('lasting');
      this.revert();
      return this.explorer;
    } catch (error) {
      session.close();
      if (this.opening !== session) return null;
      if (!(error instanceof CallError && error.code === 'closed')) throw error;
      this.revert();
      return null;
    } finally {
      if (this.opening === session) this.opening = null;
    }
  }

  /** As `load`, for a choice made in the window: a refusal is shown beside the graph that stays. */
  async open(choice: GameChoice, agreed = false): Promise<Explorer | null> {
    [this.refusal, this.proposal] = [null, null];
    if (choice.preset === undefined) this.draft = choice.rules;
    try {
      return await this.load(choice, undefined, agreed);
    } catch (error) {
      const expression = error instanceof CallError ? error.expression : undefined;
      this.refusal = { message: messageOf(error), expression };
      return null;
    }
  }

  /** Puts the form back to the rules that are open. */
  revert(): void {
    this.draft = this.explorer?.overview.rules ?? {};
    [this.refusal, this.proposal] = [null, null];
  }

  close(): void {
    this.abandon();
    this.explorer?.close();
  }
}

export const library = new Library();
