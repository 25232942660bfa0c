<script lang="ts">
  import type { Side } from '../../shared/model/game';
  import type { SideNames } from '../../shared/view/verdict';

  let {
    label,
    sides,
    side = $bindable(),
  }: { label: string; sides: SideNames; side: Side } = $props();
</script>

<label class="row">
  {label}
  <select class="field" aria-label={label} bind:value={side}>
    {#each sides as name, index (index)}<option value={index}>{name}</option>{/each}
  </select>
</label>
