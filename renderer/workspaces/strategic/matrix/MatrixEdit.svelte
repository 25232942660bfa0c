<script lang="ts">
  import { LONGEST_PASTE } from '../../../../shared/strategic/model/edits';
  import { getStudy } from '../../../study/context';
  import UndoButtons from '../../../ui/controls/UndoButtons.svelte';
  import EditField from '../EditField.svelte';

  const { trees } = getStudy();

  const { state } = trees;
  const EXAMPLE = '3,3  0,5\n5,0  1,1';
</script>

<div class="row">
  <button class="button primary" onclick={() => (state.tab = 'solve')}>Done</button>
  <span class="grow"></span>
  <UndoButtons history={trees.edits} />
</div>
<label class="row"><span>Title</span><EditField label="Title" field="nameTree" /></label>
{#each ['Rows', 'Columns'] as lines, place (place)}
  <label class="row">
    <span>{lines}</span><EditField label="Player {place + 1}" field="namePlayer" {place} />
  </label>
{/each}
<h3>A whole matrix, from a spreadsheet</h3>
<textarea
  class="field"
  aria-label="A matrix as text"
  placeholder={EXAMPLE}
  rows="6"
  wrap="off"
  spellcheck="false"
  maxlength={LONGEST_PASTE}
  aria-invalid={trees.edits.pasteRefusal !== null && state.pasted !== ''}
  bind:value={state.pasted}></textarea>
<div>
  <button
    class="button"
    disabled={state.pasted.trim() === ''}
    onclick={() => trees.edits.paste(state.pasted)}
  >
    Use this matrix
  </button>
</div>
{#if trees.edits.pasteRefusal !== null && state.pasted !== ''}
  <p class="error small" role="alert">{trees.edits.pasteRefusal}</p>
{/if}
<p class="muted small">
  Put both payoffs in a cell, as 3,1. Or give a block for each player, with a blank line between.
  One block alone is a zero-sum game. Rows and columns may have names. What R, pandas or NumPy
  prints will do too.
</p>

<style>
  label > span {
    flex: none;
    width: 70px;
  }
</style>
