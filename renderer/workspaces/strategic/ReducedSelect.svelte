<script lang="ts">
  import { getStudy } from '../../study/context';

  const { trees } = getStudy();
  const possible = $derived(trees.overview?.perfectRecall === true);
</script>

<select
  class="field"
  aria-label="Kind of strategy"
  bind:value={
    () => trees.state.picks.reduced && possible,
    (reduced) => (trees.state.picks = { reduced, indices: [] })
  }
>
  <option value={true} disabled={!possible}>Reduced strategies</option>
  <option value={false}>Full strategies</option>
</select>
