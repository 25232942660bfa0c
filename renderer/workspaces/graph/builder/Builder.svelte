<!-- The builder's frame: the title and the verdict above, the board large, and the questions beside it. -->
<script lang="ts">
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import Play from '@lucide/svelte/icons/play';
  import { MAX_TITLE, type BoardGameData } from '../../../../shared/board/schema';
  import type { OwnBoard } from '../../../../shared/study/own-work';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import Status from '../../../ui/controls/Status.svelte';
  import UndoButtons from '../../../ui/controls/UndoButtons.svelte';
  import BuilderVerdict from './BuilderVerdict.svelte';
  import type { Picking } from './picking';
  import RuleQuestions from './questions/RuleQuestions.svelte';
  import BoardSketch from './sketch/BoardSketch.svelte';

  /** This component is made afresh for each of the user's games. */
  const { work }: { work: OwnBoard } = $props();

  const { notices, settings } = getEnvironment();
  const study = getStudy();
  const { games } = study;
  const { builder } = games;
  // svelte-ignore state_referenced_locally
  const history = builder.historyOf(work);
  const { data } = $derived(work);
  const { fault, failure } = $derived(builder);
  let picking = $state.raw<Picking | null>(null);
  /** The name as it is being typed, which the study may have trimmed or numbered. */
  let naming = $state.raw<{ text: string; before: string } | null>(null);
  const isUnsolvable = $derived(fault !== null || failure !== null);

  /** A question that is asking for sites may be gone after a step back. */
  const undoable = $derived({
    canUndo: history.canUndo,
    canRedo: history.canRedo,
    undo: () => retrace('undo'),
    redo: () => retrace('redo'),
  });

  function retrace(way: 'undo' | 'redo'): void {
    picking = null;
    history[way]();
  }

  function onchange(next: BoardGameData): void {
    builder.change(next);
  }

  /** The study takes the name at each key. While the field is empty, the game has the name that it had. */
  function rename(text: string): void {
    naming = { text, before: naming?.before ?? work.name };
    builder.rename(text.trim() || naming.before);
  }

  async function explore(): Promise<void> {
    if (await builder.ready()) builder.leave();
  }
</script>

<main aria-label="Board game builder">
  <header>
    <div class="row">
      {#if !settings.rulesPanel}<IconButton icon={PanelLeft} command="rulesPanel" />{/if}
      <input
        class="field"
        aria-label="The game’s name"
        maxlength={MAX_TITLE}
        value={naming?.text ?? work.name}
        oninput={({ currentTarget }) => rename(currentTarget.value)}
        onchange={() => (naming = null)}
        onblur={() => (naming = null)}
      />
      <UndoButtons history={undoable} />
      <span class="grow"></span>
      <button
        class="button"
        title="See its graph, its strategy and every other view"
        disabled={isUnsolvable}
        onclick={() => notices.guard(explore())}
      >
        Explore it
      </button>
      <button
        class="button primary"
        disabled={isUnsolvable}
        onclick={() => notices.guard(study.playDraft())}
      >
        <Play size={14} />Play it
      </button>
    </div>
    <BuilderVerdict />
  </header>
  <div class="parts">
    <div class="sketch"><BoardSketch {data} {onchange} {fault} {picking} /></div>
    <div class="questions">
      <RuleQuestions {data} {onchange} {fault} {picking} onpick={(next) => (picking = next)} />
    </div>
  </div>
  <Status />
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  header {
    padding: 9px 12px 6px 15px;
    border-bottom: 1px solid var(--border);
  }

  input {
    flex: 0 1 340px;
    min-width: 80px;
    height: 32px;
    font-size: 17px;
    font-weight: 600;
  }

  .parts {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(420px, 50%);
    min-height: 0;
  }

  .sketch,
  .questions {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .questions {
    border-left: 1px solid var(--border);
    background: var(--surface);
  }

  /* In a small window the questions go under the board, and the two scroll together. */
  @media (max-width: 859px), (max-height: 520px) {
    .parts {
      grid-template: 500px max-content / minmax(0, 1fr);
      overflow-y: auto;
    }

    .questions {
      grid-template-rows: max-content;
      border-left: 0;
    }
  }
</style>
