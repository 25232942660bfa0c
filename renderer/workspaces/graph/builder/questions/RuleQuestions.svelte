<!-- The rules half of the builder: the pieces, the moves and the ends, as plain questions. -->
<script lang="ts">
  import { withChanges } from '../../../../../shared/board/changes';
  import { needsFacing } from '../../../../../shared/board/describe';
  import type { RulesFault } from '../../../../../shared/board/fault';
  import { idleRules } from '../../../../../shared/board/idle';
  import { compileRules } from '../../../../../shared/board/rules';
  import type { BoardGameData } from '../../../../../shared/board/schema';
  import { SIDES } from '../../../../../shared/core/players';
  import type { Picking } from '../picking';
  import EndQuestions from './EndQuestions.svelte';
  import type { Form } from './form';
  import { isAimed } from './move-picture';
  import MoveQuestions from './MoveQuestions.svelte';
  import PieceQuestions from './PieceQuestions.svelte';

  interface Props {
    data: BoardGameData;
    fault: RulesFault | null;
    picking: Picking | null;
    onchange: (next: BoardGameData) => void;
    onpick: (picking: Picking | null) => void;
  }

  const { data, fault, picking, onchange, onpick }: Props = $props();

  /** One card is open at a time, among the moves and the ends together. */
  let open = $state<string | null>(null);

  /**
   * The notes as they were when a control was pressed. The press may commit a field that is being
   * typed in, and a note that came or went then would move the control from under the pointer.
   */
  let held = $state.raw<RulesFault[] | null>(null);

  const found = $derived(fault ? [fault] : idleRules(compileRules(data)));
  const faults = $derived(held ?? found);
  const form: Form = $derived({
    data,
    faults,
    picking,
    onchange,
    onpick,
    set: (path, value) => onchange(withChanges(data, [{ path, value }])),
  });

  const isAiming = $derived(
    data.moves.some((move, index) => open === `moves.${index}` && isAimed(move)),
  );
  const asksFacing = $derived(isAiming || SIDES.some((side) => needsFacing(data, side)));

  function hold({ target }: PointerEvent): void {
    if (target instanceof Element && target.closest('button, label, summary')) held = found;
  }

  function release(): void {
    held = null;
  }
</script>

<svelte:window onpointerup={release} onpointercancel={release} />

<div class="questions" role="group" aria-label="Rules" onpointerdown={hold}>
  <PieceQuestions {form} {asksFacing} />
  <MoveQuestions {form} bind:open />
  <EndQuestions {form} bind:open />
</div>

<style>
  .questions {
    flex: 1;
    min-height: 0;
    max-height: 100%;
    padding: 0 5px 0 14px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    scroll-padding: 12px;
    scrollbar-gutter: stable;
  }

  .questions > :global(section) {
    gap: 6px;
    padding: 12px 0;
    outline: none;
  }

  .questions > :global(section + section) {
    border-top: 1px solid var(--border);
  }
</style>
