"""What this computer can spare for a model."""

from engine.llm.builtin.troubles import in_units, refusal

WORKING_MEMORY = 800_000_000  # bytes beside the weights: SmolLM2-1.7B takes about this much
FOR_THE_REST = 1_500_000_000  # the system and the game
MOST_THREADS = 8  # past this, memory is the limit


def memory_needed(size: int) -> int:
    """In the whole computer, for a file of this size."""
    return size + WORKING_MEMORY + FOR_THE_REST


def check_memory(size: int) -> None:
    import psutil

    memory, needed = psutil.virtual_memory(), size + WORKING_MEMORY
    if memory.total < memory_needed(size):
        raise refusal("little_memory", needed=in_units(memory_needed(size)), size=in_units(memory.total))
    # The system makes room by moving idle programs to the disk.
    if memory.available < needed and (free := memory.available + psutil.swap_memory().free) < needed:
        raise refusal("memory_in_use", needed=in_units(needed), size=in_units(free))


def spare_cores() -> int:
    """All but one, which is the window's."""
    import psutil

    return max(1, min(MOST_THREADS, (psutil.cpu_count(logical=False) or 1) - 1))
