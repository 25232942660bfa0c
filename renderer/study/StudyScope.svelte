<script lang="ts">
  import type { Snippet } from 'svelte';
  import { setStudy } from './context';
  import type { Study } from './study.svelte';

  // Key it by the study, which is read only once.
  const { study, children }: { study: Study; children: Snippet } = $props();

  // svelte-ignore state_referenced_locally
  setStudy(study);
</script>

{@render children()}
