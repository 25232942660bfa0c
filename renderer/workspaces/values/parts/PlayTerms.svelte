<script lang="ts">
  import { SIDES, type Side, type SideNames } from '../../../../shared/core/players';

  interface Props {
    names: SideNames;
    first: Side;
    computer: Side | null;
    onchange: () => void;
  }

  let { names, first = $bindable(), computer = $bindable(), onchange }: Props = $props();
</script>

<div class="row">
  <select class="field" aria-label="Who starts" bind:value={first} {onchange}>
    {#each SIDES as side (side)}<option value={side}>{names[side]} starts</option>{/each}
  </select>
  <select class="field grow" aria-label="Opponent" bind:value={computer} {onchange}>
    <option value={null}>You play both</option>
    {#each [1, 0] as side (side)}<option value={side}>Computer is {names[side]}</option>{/each}
  </select>
</div>
