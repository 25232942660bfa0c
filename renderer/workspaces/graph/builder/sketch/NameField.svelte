<!-- Asks for a point's name, just under the point. -->
<script lang="ts">
  import { MAX_POINT_NAME } from '../../../../../shared/board/editing/points';
  import type { Target } from './targets';

  interface Props {
    point: Target;
    /** Says whether the name was taken. */
    onname: (name: string) => boolean;
    onclose: (byKey: boolean) => void;
  }

  const { point, onname, onclose }: Props = $props();

  let isClosed = false;

  function close(byKey: boolean): void {
    isClosed = true;
    onclose(byKey);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape' || onname(event.currentTarget.value)) close(true);
  }
</script>

<input
  class="field"
  aria-label="Name of the point"
  maxlength={MAX_POINT_NAME}
  spellcheck="false"
  defaultValue={point.name}
  style:left="clamp(0px, {point.x - 55}px, 100% - 110px)"
  style:top="min({point.y + 14}px, 100% - 28px)"
  {onkeydown}
  onblur={({ currentTarget }) => {
    if (isClosed) return;
    onname(currentTarget.value);
    close(false);
  }}
  {@attach (input) => {
    input.focus();
    input.select();
  }}
/>

<style>
  input {
    position: absolute;
    width: 110px;
    box-shadow: 0 2px 8px #0003;
    text-align: center;
  }
</style>
