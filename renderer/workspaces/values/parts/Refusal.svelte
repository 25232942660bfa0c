<script lang="ts">
  const { text }: { text: string } = $props();

  // Any further lines point at the place in the expression.
  const [cause, ...place] = $derived(text.split('\n'));
</script>

<div class="error" role="alert">
  {cause}
  {#if place.length > 0}<pre aria-hidden="true">{place.join('\n')}</pre>{/if}
</div>

<style>
  pre {
    margin: 4px 0 0;
    font-size: 13px;
    line-height: 1.1;
    overflow-x: auto;
  }
</style>
