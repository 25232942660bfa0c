<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { HIDINGS } from '../../core/hiding';
  import { getStudy } from '../../study/context';
  import { getEnvironment, offerCommands, offerExports } from '../../ui/context.svelte';
  import ExpressionReadings from '../../ui/forms/ExpressionReadings.svelte';
  import Status from '../../ui/controls/Status.svelte';
  import NotationDialog from './dialogs/NotationDialog.svelte';
  import Legend from './drawing/Legend.svelte';
  import { graphExports } from './exports';
  import { PageExport } from './exports/page.svelte';
  import PageOptions from './exports/PageOptions.svelte';
  import LineBar from './panels/LineBar.svelte';
  import PositionPanel from './panels/PositionPanel.svelte';
  import Verdict from './panels/Verdict.svelte';
  import Stage from './Stage.svelte';
  import Unsolved from './Unsolved.svelte';

  const { notices, onScreen, settings } = getEnvironment();
  const study = getStudy();
  const { games } = study;
  const { builder } = games;
  /** Behind a draft that is not solved stands some other game, which no command should reach. */
  const explorer = $derived(builder.shown && !builder.solved ? null : games.explorer);

  let lastPage: PageExport | undefined;
  const page = $derived.by(() => {
    const solved = explorer;
    if (solved) lastPage = untrack(() => new PageExport(solved, lastPage));
    return solved && lastPage;
  });

  offerExports('ofWorkspace', () =>
    explorer && page ? graphExports(explorer, onScreen, { data: page, options: pageOptions }) : [],
  );

  function bookmark(): void {
    if (study.temporary)
      notices.tell('Bookmarks belong to your own study, so there are none in Learn.');
    else if (games.noteSubject) games.notebook.toggleBookmark(games.noteSubject);
  }

  function ask(): void {
    if (study.temporary) {
      notices.tell('Questions belong to your own study, so leave Learn to ask one.');
      return;
    }
    settings.rulesPanel = true;
    settings.leftTab = 'ask';
    void tick().then(() => document.querySelector<HTMLElement>('#condition')?.focus());
  }

  function searchHere(): void {
    if (study.temporary) notices.tell('A search opens in your own study, so leave Learn first.');
    else if (study.hiding) notices.tell(HIDINGS[study.hiding].panel);
    else if (explorer) notices.guard(study.searchFromHere());
  }

  offerCommands({
    searchHere,
    bookmark,
    ask,
    notation: () => (settings.dialog = explorer && 'notation'),
    back: () => explorer?.walk.back(),
    forward: () => explorer?.walk.forward(),
    start: () => explorer?.walk.jump([explorer.overview.start]),
  });

  function onclose(): void {
    settings.dialog = null;
  }

  function openInSums(expression: string): void {
    games.abandon();
    study.showSum(expression);
  }
</script>

{#snippet pageOptions()}
  {#if page}<PageOptions {page} {games} />{/if}
{/snippet}

{#if builder.shown && builder.work}
  {#await import('./builder/Builder.svelte') then { default: Builder }}
    {#key builder.work.id}<Builder work={builder.work} />{/key}
  {/await}
{:else}
  <div class="work">
    <div class="split">
      <main>
        {#if explorer}
          <Verdict {explorer} />
          <Stage {explorer} />
        {:else if !games.solving}
          <Unsolved />
        {/if}
        <Status>
          {#if games.proposal !== null && games.wanted}
            {const choice = $derived(games.wanted)}
            <div class="card row" role="alert">
              <p class="grow">{games.proposal}</p>
              <button class="button primary" onclick={() => games.open(choice, false)}>
                Solve it
              </button>
              <button class="button" onclick={() => games.abandon()}>Undo the change</button>
            </div>
          {:else if games.refusal?.ambiguity && games.wanted?.game === 'sum'}
            {const choice = $derived(games.wanted)}
            <div class="card row">
              <div class="grow">
                <ExpressionReadings
                  ambiguity={games.refusal.ambiguity}
                  onrewrite={(parts) =>
                    games.open({ ...choice, rules: { ...choice.rules, parts } })}
                />
              </div>
              <button class="button" onclick={() => games.abandon()}>Undo the change</button>
            </div>
          {:else if games.refusal && explorer}
            {const { message, expression } = $derived(games.refusal)}
            <div class="card failed row" role="alert">
              <p class="grow">{message.split('\n')[0]}</p>
              {#if expression !== undefined}
                <button class="button" onclick={() => openInSums(expression)}>Open in Sums</button>
              {/if}
              <button class="button" onclick={() => games.abandon()}>Undo the change</button>
            </div>
          {/if}
        </Status>
      </main>
      {#if explorer}
        {#key explorer}<PositionPanel {explorer} />{/key}
      {/if}
    </div>
    {#if explorer?.graphShown}<Legend {explorer} />{/if}
    {#if explorer}{#key explorer}<LineBar {explorer} />{/key}{/if}
  </div>
{/if}

{#if explorer}
  {#key explorer}
    {#if settings.dialog === 'notation'}
      <NotationDialog {explorer} {onclose} />
    {/if}
  {/key}
{/if}

<style>
  .work,
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
</style>
