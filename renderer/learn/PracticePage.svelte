<script lang="ts">
  import type { Exercise } from '../../shared/lessons/lesson';
  import { questionOf, type Question } from '../../shared/lessons/marking';
  import { formatCount } from '../../shared/core/text';
  import type { Result } from '../../shared/protocol';
  import Waiting from '../ui/Waiting.svelte';
  import { jobSession } from '../core/answer.svelte';
  import { learning } from './learning.svelte';
  import { library } from '../workspaces/graph/state/workspace.svelte';
  import { messageOf } from '../core/notices.svelte';
  import { settings } from '../core/settings.svelte';
  import { trees } from '../workspaces/strategic/state/workspace.svelte';
  import ExerciseCard from './ExerciseCard.svelte';
  import { borrowWindow, choose, solverOnScreen } from './stage.svelte';

  const MAX_REMEMBERED = 200;

  const spare = jobSession();
  const ofTree = $derived(settings.workspace === 'trees');
  const subject = $derived(ofTree ? trees.overview : library.explorer?.overview);
  const { practice } = $derived(learning.learnt);

  let round = $state(0);
  let seen: string[] = [];
  let ready = $state.raw<{ question: Question } | { notice: string } | null>(null);
  let marked = false;

  function fromTree(): Exercise | null {
    const { players = [], reducedStrategies } = trees.overview ?? {};
    const turn = Math.floor(round / players.length);
    const reduced = Boolean(reducedStrategies) && turn % 2 === 1;
    Object.assign(trees.state, { tab: 'solve', normalForm: false });
    return players.length > 0
      ? { kind: 'strategies', player: round % players.length, reduced }
      : null;
  }

  async function fromGame(): Promise<Exercise | null> {
    const { explorer } = library;
    const draw = (): Promise<Result<'exercise'> | undefined> | undefined =>
      explorer?.session.call('exercise', { round, luck: Math.random(), seen });
    let drawn = await draw();
    // A small game runs out, and then its positions come round again.
    if (!drawn) {
      seen = [];
      drawn = await draw();
    }
    if (!drawn || !explorer) return null;
    seen = [...seen, drawn.position].slice(-MAX_REMEMBERED);
    Object.assign(settings, { workspace: 'games', sideTab: 'moves' });
    settings.setup.name = 'explain';
    await choose(explorer, drawn.position);
    return { kind: drawn.kind };
  }

  async function next(isCurrent: () => boolean): Promise<void> {
    [learning.quiz, marked] = [true, false];
    const result = await (async () => {
      const exercise = ofTree ? fromTree() : await fromGame();
      if (exercise) return { question: await questionOf(exercise, solverOnScreen(spare)) };
      return { notice: 'This game has nothing to ask about. Choose another.' };
    })().catch((error: unknown) => ({ notice: messageOf(error) }));
    if (isCurrent()) ready = result;
    learning.quiz = isCurrent() && 'question' in result;
  }

  $effect(() => {
    if (!subject || round < 0) return undefined;
    ready = null;
    return borrowWindow(next);
  });

  /** Only the first try counts. */
  function onmark(right: boolean): void {
    if (marked) return;
    marked = true;
    practice.asked++;
    if (right) practice.right++;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<article class="page stack" aria-label="Practice" aria-busy={!ready} tabindex="0">
  <h2>{ofTree ? subject?.title : library.explorer?.listing.title}</h2>
  <button class="link small" onclick={() => (settings.dialog = 'library')}>
    Practise another game…
  </button>
  {#if !ready}
    <Waiting />
  {:else if 'question' in ready}
    {#key ready}<ExerciseCard question={ready.question} {onmark} />{/key}
  {:else}
    <p class="muted">{ready.notice}</p>
  {/if}
</article>
<footer class="row">
  <span class="grow muted small">
    {formatCount(practice.right)} of {formatCount(practice.asked)} right at the first try
  </span>
  <button
    class="button primary"
    disabled={ready !== null && 'notice' in ready}
    onclick={() => round++}
  >
    Another
  </button>
</footer>
