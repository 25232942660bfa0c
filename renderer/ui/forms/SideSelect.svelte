<script lang="ts" generics="S extends number">
  let {
    label,
    sides,
    side = $bindable(),
  }: { label: string; sides: readonly string[]; side: S } = $props();
</script>

<label class="row">
  {label}
  <select class="field" aria-label={label} bind:value={side}>
    {#each sides as name, index (index)}<option value={index}>{name}</option>{/each}
  </select>
</label>
