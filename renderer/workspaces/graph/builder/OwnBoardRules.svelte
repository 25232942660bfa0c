<!-- The left panel for a board game of the user's: its rules in sentences, and what can be done with it. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { describeBoardGame } from '../../../../shared/board/describe';
  import { canonical } from '../../../../shared/core/canonical';
  import { unlessRefused } from '../../../../shared/core/errors';
  import { formatBoardFile } from '../../../../shared/study/board-file';
  import { draftOf, type OwnBoard } from '../../../../shared/study/own-work';
  import { stemOf } from '../../../core/exportable';
  import { saveBlob } from '../../../core/transport';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import ChangeGame from '../../../ui/forms/ChangeGame.svelte';
  import RulesForm from '../../../ui/forms/RulesForm.svelte';

  const { work }: { work: OwnBoard } = $props();

  const { host, notices } = getEnvironment();
  const { games } = getStudy();
  const { builder } = games;
  const { explorer, game } = $derived(games);
  /** Outside the builder, it is the game in the views that is described. */
  const data = $derived(builder.shown ? draftOf(work) : (work.ran ?? draftOf(work)));
  const sentences = $derived(unlessRefused(() => describeBoardGame(data)) ?? []);

  function save(): void {
    const file = new Blob([formatBoardFile(data)]);
    const saving = saveBlob(host, file, `${stemOf(work.name, 'board-game')}.json`);
    notices.guard(saving.then((saved) => notices.saved(saved)));
  }
</script>

<div class="stack">
  <ChangeGame title={work.name} />
  {#if builder.shown}
    <label class="row" title="Positions that a turn or a reflection makes alike count as one.">
      <input
        type="checkbox"
        checked={work.settings?.symmetry === true}
        onchange={({ currentTarget }) => builder.setSymmetry(currentTarget.checked)}
      />
      Symmetry
    </label>
  {:else}
    <button class="button primary" onclick={() => builder.show(work.id)}>
      <Pencil size={14} />Back to the builder
    </button>
    {#if !games.solving && canonical(data) !== canonical(draftOf(work))}
      <p class="muted small">
        This is the game as it was last solved. The builder has your changes.
      </p>
    {/if}
    {#if explorer}
      <RulesForm
        fields={explorer.listing.options}
        rules={games.formGame.rules}
        accepted={games.refusal === null ? undefined : game.rules}
        onchange={(rules) => games.open({ ...game, rules })}
      />
    {/if}
  {/if}
  <h3>The rules</h3>
  <ul aria-label="The rules in words">
    {#each sentences as sentence, index (index)}<li>{sentence}</li>{/each}
  </ul>
  <button class="button" onclick={save}>Save as a board file</button>
</div>

<style>
  div {
    gap: 8px;
    padding: 0 4px;
    overflow-wrap: anywhere;
  }

  div :global(fieldset) {
    margin: 0;
  }

  h3,
  label,
  ul,
  p {
    padding: 0 4px;
  }

  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    list-style: none;
  }
</style>
