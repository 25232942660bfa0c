<script lang="ts">
  import { getStudy } from '../../study/context';
  import GalleryTab from './drawing/GalleryTab.svelte';
  import PartsTab from './parts/PartsTab.svelte';

  const { sums } = getStudy();
</script>

{#if sums.state.tab === 'hackenbush'}<GalleryTab />{:else}<PartsTab />{/if}
